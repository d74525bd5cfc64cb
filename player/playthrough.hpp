#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "base/read_log.hpp"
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

  [[nodiscard]] Game& game() { return *game_; }
  [[nodiscard]] const PlayOptions& options() const { return options_; }
  [[nodiscard]] bool is_replay() const;

  /// `renderer` is called on only if a replay takes a screenshot.
  void start(std::function<Renderer&()> renderer);
  void step();
  /// For a tick that has been played before, whose `print`s are not repeated.
  void step_again();
  /// Whether another tick is to be played. It is here that Ctrl-C quits the game.
  [[nodiscard]] bool goes_on();
  void record_frame(double update_seconds, double render_seconds);

  /// Gives what `--screenshot`, `--print` and `--stats` ask for. The renderer may be null where nothing is to be drawn.
  void finish(Renderer* renderer, Pixels drawable);
  /// After a run-time error in a window, leaves a replay that leads to it, and says where.
  void leave_error_replay();

  /// With `--watch`: whether a file that the game has read has changed since it was last asked.
  bool take_file_change() { return files_.take_change(); }
  /// The game as its files are now, with the seed and saves that this one began with.
  [[nodiscard]] std::unique_ptr<Game> load_again();
  void replace_game(std::unique_ptr<Game> game) { game_ = std::move(game); }

 private:
  [[nodiscard]] GameOptions game_options();
  [[nodiscard]] bool failed() const { return !game_->errors().empty(); }
  void start_recording(const std::filesystem::path& path);
  void finish_recording();
  void print_stats(const Renderer* renderer, std::uint64_t state_hash);
  void save_screenshot(Renderer& renderer, Pixels drawable, const std::string& path);

  const PlayOptions& options_;
  ReadLog files_;
  ReadLog::Listening listening_{options_.watch ? &files_ : nullptr};
  std::filesystem::path save_folder_;
  bool is_repeating_ = false;
  std::unique_ptr<Game> game_;
  std::function<Renderer&()> renderer_;
  std::optional<Recorder> recorder_;
  std::optional<FrameStats> stats_;
};

/// As fast as it goes, opening GL only if something is to be drawn.
void play_headless(Playthrough& playthrough);
/// In real time, with the player's input.
void play_in_window(Playthrough& playthrough);

}  // namespace phame
