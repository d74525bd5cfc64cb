#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

#include "runtime/replays/recording_text.hpp"

namespace phame {

struct Session;

/// Writes a game's replay as it is played. Input is in the file before the game sees it, so whatever ends the process
/// leaves a replay that leads there.
///
///     Recorder recorder(game.session(), "play.replay.yaml");   // before start(), or after the game has failed
///     recorder.before_tick();
///     game.step();
///     recorder.after_tick();
///     recorder.finish();
class Recorder {
 public:
  /// A replay that is to be moved names its scene by an absolute path.
  enum class ScenePath : bool { relative, absolute };

  Recorder(const Session& game, std::filesystem::path path, ScenePath scene_path = ScenePath::relative);

  void before_tick();
  void after_tick();
  void finish();

  /// Why the recording has stopped short, in words that complete "cannot write 'name': …". Empty if it has not.
  [[nodiscard]] const std::string& problem() const { return problem_; }

 private:
  /// True if the game has loaded another slot that the head must hold.
  bool follow_origin();
  void add_inputs_through(std::uint64_t tick);
  /// Makes the replay last at least so long.
  void reach(std::uint64_t tick);
  void add_line(std::uint64_t tick, std::span<const std::string> cues);
  void add_checkpoint(std::uint64_t tick);
  void rewrite();

  const Session& game_;
  std::filesystem::path path_;
  std::filesystem::path scene_;
  std::string head_;
  std::size_t slots_in_head_ = 0;
  CheckpointsText checkpoints_;
  /// They come last, so that they can be appended.
  std::string inputs_;
  std::ofstream file_;
  std::string problem_;
  std::size_t next_cue_ = 0;
  std::uint64_t last_line_ = 0;
  std::optional<std::uint64_t> last_checkpoint_;
  /// The size of `checkpoints_` when the file was last written whole.
  std::size_t checkpoints_written_ = 0;
};

}  // namespace phame
