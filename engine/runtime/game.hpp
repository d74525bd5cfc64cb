#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "runtime/replays/checkpoint.hpp"
#include "runtime/save_store.hpp"
#include "runtime/slots.hpp"
#include "schema/window_settings.hpp"
#include "world/input/input_event.hpp"

namespace phame {

class GlslError;
class RunError;
class Inspector;
struct Cue;
struct Image;
struct VoiceCommand;
struct WorldView;

struct GameOptions {
  /// Wins over a replay's own seed.
  std::optional<std::uint64_t> seed;
  /// Used when neither `seed` nor a replay gives one.
  std::uint64_t default_seed = 0;
  /// `NAME=VALUE`: initial values for globals.
  std::vector<std::string> overrides;
  /// Expressions for `print_results`.
  std::vector<std::string> results;
  /// Takes each line that the game prints, without its newline.
  std::function<void(std::string_view)> print;
  /// Draws a frame at the scene's size, for a replay's `screenshot`. Without it, that step fails.
  std::function<Image(const WorldView&)> draw{};
  /// Given this, a replay's checkpoints and pictures are replaced where they differ, and it is told of each file.
  std::function<void(const std::filesystem::path&)> update{};
  /// Refuses a replay whose script does what a recording could not hold.
  bool to_record = false;
  /// For `Game::steps`. It slows the game.
  bool counts_steps = false;
  /// Values for `saved` variables, as a YAML mapping. They win over a replay's, and those over the store's.
  std::string saved{};
  /// What `load_state` finds in place of the store's slots, until the game saves over them.
  SlotFiles slots{};
  /// Given the name of the game's own folder, opens where its saves are kept. Without one, they stay in memory.
  std::function<std::unique_ptr<SaveStore>(const std::string&)> open_saves{};
  /// Takes what goes wrong with saves, which never ends a game.
  std::function<void(std::string_view)> warn{};
};

/// A game being played, with no window: the host feeds it input, ticks it and draws its view.
///
///     Game game("scenes/hello", options);
///     game.start();
///     while (game.running()) game.step();
///     std::cerr << game.errors();
///     return game.status();
class Game {
 public:
  /// What a run starts from. With its cues, that decides all that follows.
  struct Origin {
    std::filesystem::path scene;
    std::uint64_t seed = 0;
    std::vector<std::string> overrides;
    /// As `saved_values` gives them.
    std::string saved = "{}";
    /// The slots that it has found already there. They are added as it loads them.
    SlotFiles slots = {};
  };
  struct Step {
    std::string file;
    int line = 0;
    int column = 0;
    /// The rest of its line.
    std::string text;
    bool has_run = false;
  };
  /// A moment of one game, in memory.
  struct Snapshot;

  /// Loads and checks a scene, a replay or a folder that holds `main.yaml`. If that fails, the game is not `running`,
  /// and only `status` and `errors` may be asked.
  Game(const std::filesystem::path& path, GameOptions options);
  ~Game();
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  /// Every error in a game, as text, without running its scripts. Empty when there is none.
  static std::string check(const std::filesystem::path& path, const std::function<void(Game&)>& check_shaders = {});

  /// Plays tick 0.
  void start();
  /// Plays the next tick, which may be tick 0.
  void step();
  /// Seen by the next tick.
  void feed(InputEvent event);
  /// For `scale: expand`, where the stage grows with the window. It may be called before `start`.
  void resize_stage(Vec2 size);
  /// Ends the game as closing its window does: its `defer`s run.
  void quit();
  /// Does whichever of the above, or `set_fullscreen`, the cue stands for.
  void apply(const Cue& cue);
  /// Applies those at the front that the next tick is to see, and returns the rest.
  std::span<const Cue> apply_due(std::span<const Cue> cues);
  /// Prints the values of `GameOptions::results`.
  void print_results();
  /// For after the last tick: fails the run if the game has quit while its replay still had an `expect` ahead.
  void judge_replay();
  /// Ends the game with what a renderer has thrown.
  void fail(const GlslError& error);
  void fail(const RunError& error);

  /// For any time between ticks. It is a plain copy, which takes no names apart and puts none together.
  [[nodiscard]] std::shared_ptr<const Snapshot> snapshot() const;
  /// Goes back, or forwards, to a snapshot of this same `Game`, with its tick, cues, saved values and status.
  void restore(const Snapshot& snapshot);

  /// False once the game has quit or failed, or its replay has ended.
  [[nodiscard]] bool running() const;
  /// 0, the value given to `quit`, 1 after a run-time error, or 2 for a file that cannot be used.
  [[nodiscard]] int status() const;
  /// For standard error; empty unless something failed.
  [[nodiscard]] const std::string& errors() const;

  /// How many have been played since tick 0. Unlike the scripts' `tick`, no `load_state` changes it.
  [[nodiscard]] std::uint64_t tick() const;
  [[nodiscard]] std::uint64_t next_tick() const;
  /// The current scene's; it changes with `goto`.
  [[nodiscard]] const WindowSettings& window() const;
  /// The game's `fullscreen` variable.
  [[nodiscard]] bool fullscreen() const;
  void set_fullscreen(bool fullscreen);
  /// What a renderer reads. It is good until the next tick.
  [[nodiscard]] WorldView view() const;
  /// Whether its replay has a `screenshot` step.
  [[nodiscard]] bool takes_screenshots() const;
  /// Whether it has GLSL, which only a renderer can check.
  [[nodiscard]] bool has_shaders() const;
  [[nodiscard]] bool has_sounds() const;
  /// What the last tick has for a mixer.
  [[nodiscard]] std::span<const VoiceCommand> sound_commands() const;
  /// What a mixer that has heard nothing needs to sound as the game does now.
  [[nodiscard]] std::vector<VoiceCommand> sounds_playing() const;
  /// Sums up the state by names, values and places in the source.
  [[nodiscard]] std::uint64_t state_hash() const;
  [[nodiscard]] Checkpoint checkpoint() const;
  [[nodiscard]] const Origin& origin() const;
  /// As a YAML mapping on one line, those that it does not declare included. Throws `Unfit` past the limits on saves.
  [[nodiscard]] std::string saved_values() const;
  /// All that has reached it from outside, in order.
  [[nodiscard]] std::span<const Cue> cues() const;
  [[nodiscard]] std::string describe(const Cue& cue) const;

  [[nodiscard]] Inspector inspector() const;
  /// The keys and buttons that it binds or names.
  [[nodiscard]] std::set<InputId> controls() const;
  /// With `GameOptions::counts_steps`. What has run stays so through `restore`.
  [[nodiscard]] std::vector<Step> steps() const;
  [[nodiscard]] std::size_t count_steps_run() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace phame
