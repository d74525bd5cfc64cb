#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "phame/geometry.hpp"
#include "phame/image.hpp"
#include "phame/input.hpp"
#include "phame/native.hpp"
#include "phame/save_store.hpp"
#include "phame/sound.hpp"
#include "phame/variant.hpp"

namespace phame {

/// What there is to draw. A host only hands it on, to a `GlRenderer` or a `BoxList`.
struct WorldView;
// The engine's own tools define these.
struct Session;
struct ToolOptions;

struct GameOptions {
  /// Without one it is a replay's own, or else 0.
  std::optional<std::uint64_t> seed{};
  /// `NAME=VALUE`: initial values for globals.
  std::vector<std::string> overrides{};
  /// Values for `saved` variables, as a YAML mapping. They win over a replay's, and those over the store's.
  std::string saved{};
  std::vector<Native> natives{};
  /// Takes each line that the game prints, without its newline.
  std::function<void(std::string_view)> print{};
  /// Takes what goes wrong with saves, which never ends a game.
  std::function<void(std::string_view)> warn{};
  /// Given the name of the game's own folder, opens where its saves are kept. Without one, they stay in memory.
  std::function<std::unique_ptr<SaveStore>(const std::string&)> open_saves{};
  /// Draws a picture of this size, for a replay's `screenshot`. Without it, that step fails.
  std::function<Image(const WorldView&, Extent)> draw{};
};

/// What a game asks of its window. It may change with any tick.
struct WindowRequest {
  /// Good for as long as the game.
  std::string_view title;
  Point size;
  bool fullscreen = false;
  bool vsync = true;
};

/// A game being played, with no window: the host feeds it input, ticks it and draws its view. It serves one thread at a
/// time. The game's mistakes end it, with `errors`. The host's are thrown, and change nothing: `std::invalid_argument`
/// for a name or value that the game cannot take, and `std::logic_error` for a call at the wrong time.
///
///     Game game("scenes/hello");
///     while (game.running()) game.step();
///     std::cerr << game.errors();
///     return game.status();
class Game {
 public:
  /// A moment of one game, in memory.
  struct Snapshot;
  using Listener = std::function<void(const Variant& event)>;

  /// Loads and checks a scene, a replay or a folder that holds `main.yaml`. If that fails, the game is not `running`,
  /// and only `status` and `errors` may be asked.
  explicit Game(const std::filesystem::path& path, GameOptions options = {});
  Game(const std::filesystem::path& path, GameOptions options, const ToolOptions& tool_options);
  ~Game();
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  /// Plays tick 0, unless that has been played.
  void start();
  /// Plays the next tick, which may be tick 0, unless the game has ended.
  void step();
  /// Ends the game as closing its window does: its `defer`s run.
  void quit();

  /// False once the game has quit or failed, or its replay has ended.
  [[nodiscard]] bool running() const;
  /// 0, the value given to `quit`, 1 after a run-time error, or 2 for a file that cannot be used.
  [[nodiscard]] int status() const;
  /// For standard error; empty unless something failed.
  [[nodiscard]] const std::string& errors() const;
  /// How many have been played since tick 0. Unlike the scripts' `tick`, no `load_state` changes it.
  [[nodiscard]] std::uint64_t tick() const;
  /// 0 until the game has started.
  [[nodiscard]] std::uint64_t next_tick() const;
  /// Ticks a second, in the current scene.
  [[nodiscard]] double tick_rate() const;
  /// Whether it was loaded from a replay, which brings its own input.
  [[nodiscard]] bool is_replay() const;

  // What comes in is seen by the next tick, and recorded.

  /// A `paste` is dropped, and so never recorded, unless a text field has the focus.
  void feed(InputEvent event);
  /// Assigns a global, a built-in one such as `paused` included.
  void set(std::string_view name, const Variant& value);
  /// Emits one of the scene's `events` to the stage, or as `player.hit` to the node with that `id`. The fields that are
  /// left out take their defaults.
  void send(std::string_view event, const std::map<std::string, Variant>& fields = {});
  /// For when the player, rather than a script, has switched.
  void set_fullscreen(bool fullscreen);
  /// Lets a stage with `scale: expand` grow to fill a drawable. Any other stays as it is.
  void fit_to(Extent drawable);

  /// A global, or a path from one through nodes and records, such as `player.x`, as the last tick left it.
  [[nodiscard]] Variant get(std::string_view name) const;
  /// After each tick, the listener is given each event of that name that was delivered in it, to whichever node.
  void on(std::string_view event, Listener listener);
  [[nodiscard]] WindowRequest window() const;
  [[nodiscard]] Viewport viewport(Extent drawable) const;
  /// It is good until the next tick.
  [[nodiscard]] const WorldView& view() const;
  /// What the player has copied in the last tick, for the clipboard. Empty if nothing.
  [[nodiscard]] std::string_view copied_text() const;
  [[nodiscard]] bool has_sounds() const;
  /// What the last tick has for a mixer.
  [[nodiscard]] std::span<const VoiceCommand> sound_commands() const;
  /// What a mixer that has heard nothing needs to sound as the game does now.
  [[nodiscard]] std::vector<VoiceCommand> sounds_playing() const;

  /// A plain copy, which takes no names apart and puts none together.
  [[nodiscard]] std::shared_ptr<const Snapshot> snapshot() const;
  /// Goes back, or forwards, to a snapshot of this same `Game`, with its tick, input, saved values and status.
  void restore(const Snapshot& snapshot);
  /// Sums up the state by names, values and places in the source.
  [[nodiscard]] std::uint64_t state_hash() const;
  /// Writes a `*.replay.yaml` of the run so far, which names its scene by an absolute path. Returns why it could not,
  /// else nothing.
  [[nodiscard]] std::string write_replay(const std::filesystem::path& path) const;

  /// For the engine's own tools.
  [[nodiscard]] Session& session() const { return *session_; }

 private:
  std::unique_ptr<Session> session_;
};

}  // namespace phame
