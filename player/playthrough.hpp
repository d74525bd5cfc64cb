#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "base/read_log.hpp"
#include "phame/game.hpp"
#include "phame/gl_renderer.hpp"
#include "platform/frame_stats.hpp"
#include "play_options.hpp"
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

  /// `renderer` is called on only for a screenshot.
  void draw_with(std::function<GlRenderer&()> renderer) { renderer_ = std::move(renderer); }
  void step();
  /// For a tick that has been played before, whose `print`s are not repeated.
  void step_again();
  /// Whether another tick is to be played. It is here that Ctrl-C quits the game.
  [[nodiscard]] bool goes_on();
  void record_frame(double update_seconds, double render_seconds);

  /// Ends the recording, and gives what `--screenshot`, `--print` and `--stats` ask for.
  void finish(Extent drawable, const std::function<std::uint32_t()>& draw_calls);
  /// After a run-time error in a window, leaves a replay that leads to it, and says where.
  void leave_error_replay();

  /// With `--watch`: whether a file that the game has read has changed since it was last asked.
  bool take_file_change() { return files_.take_change(); }
  /// The game as its files are now, with the seed and saves that this one began with.
  [[nodiscard]] std::unique_ptr<Game> load_again();
  void replace_game(std::unique_ptr<Game> game) { game_ = std::move(game); }

 private:
  [[nodiscard]] GameOptions game_options();
  [[nodiscard]] ToolOptions tool_options() const;
  [[nodiscard]] bool failed() const { return !game_->errors().empty(); }
  [[nodiscard]] Image draw(const WorldView& view, Extent size);
  void begin();
  void start_recording(const std::filesystem::path& path);
  /// Returns why the recording has stopped short, else nothing.
  std::string finish_recording();
  void print_stats(std::uint32_t draw_calls, std::uint64_t state_hash);

  const PlayOptions& options_;
  ReadLog files_;
  ReadLog::Listening listening_{options_.watch ? &files_ : nullptr};
  std::filesystem::path save_folder_;
  bool has_begun_ = false;
  bool is_repeating_ = false;
  std::unique_ptr<Game> game_;
  std::function<GlRenderer&()> renderer_;
  /// Until the recording is finished.
  std::optional<Recorder> recorder_;
  std::optional<FrameStats> stats_;
};

/// As fast as it goes, opening GL only if something is to be drawn.
void play_headless(Playthrough& playthrough);
/// In real time, with the player's input.
void play_in_window(Playthrough& playthrough);

}  // namespace phame
