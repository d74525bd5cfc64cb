#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "gl/renderer.hpp"
#include "platform/frame_stats.hpp"
#include "play_options.hpp"
#include "runtime/game.hpp"
#include "runtime/replays/recorder.hpp"

namespace phame {

/// One run of a game, from loading to its last output: all that is the same with and without a window.
class Playthrough {
 public:
  /// Loads the game, which is not `running` if that failed.
  explicit Playthrough(const PlayOptions& options);

  [[nodiscard]] Game& game() { return game_; }
  [[nodiscard]] const PlayOptions& options() const { return options_; }
  [[nodiscard]] bool is_replay() const;

  /// `renderer` is called on only if a replay takes a screenshot.
  void start(std::function<Renderer&()> renderer);
  void step();
  /// Whether another tick is to be played. It is here that Ctrl-C quits the game.
  [[nodiscard]] bool goes_on();
  void record_frame(double update_seconds, double render_seconds);

  /// Gives what `--screenshot`, `--print` and `--stats` ask for. The renderer may be null where nothing is to be drawn.
  void finish(Renderer* renderer, Pixels drawable);

 private:
  [[nodiscard]] GameOptions game_options();
  [[nodiscard]] bool failed() const { return !game_.errors().empty(); }
  void follow_scene_fullscreen();
  void start_recording(const std::filesystem::path& path);
  void finish_recording();
  void print_stats(const Renderer* renderer, std::uint64_t state_hash);
  void save_screenshot(Renderer& renderer, Pixels drawable, const std::string& path);

  const PlayOptions& options_;
  Game game_;
  std::function<Renderer&()> renderer_;
  std::optional<Recorder> recorder_;
  std::optional<FrameStats> stats_;
  bool scene_asks_fullscreen_ = false;
};

/// As fast as it goes, opening GL only if something is to be drawn.
void play_headless(Playthrough& playthrough);
/// In real time, with the player's input.
void play_in_window(Playthrough& playthrough);

}  // namespace phame
