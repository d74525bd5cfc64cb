#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/diagnostics.hpp"
#include "document/doc_node.hpp"
#include "runtime/replays/cue.hpp"
#include "runtime/replays/recording_text.hpp"

namespace phame {

/// The `inputs` and `checkpoints` of a replay, as it is played. What differs is thrown as a `RunError`.
class Playback {
 public:
  /// Reports what is wrong with them. With `updating`, checkpoints are taken afresh instead of compared.
  Playback(const DocNode& replay, const Program& program, bool updating, Diagnostics& diagnostics);

  /// Those that this tick is the first to see.
  std::span<const Cue> take_cues(std::uint64_t tick);
  /// For the end of each tick. `game_over` if no other will follow.
  void check(std::uint64_t tick, const World& world, bool game_over);
  [[nodiscard]] bool is_over(std::uint64_t tick) const { return tick >= last_tick_; }

  /// Puts the fresh checkpoints in the file, if they differ, and leaves the rest of it as it is. True if it did.
  [[nodiscard]] bool update_file(const Sources& sources) const;

 private:
  struct Stored {
    std::uint64_t tick;
    const DocNode::Entry* entry;
  };

  std::vector<Stored> read_ticks(const char* key, Diagnostics& diagnostics);
  void compare(const Stored& stored, const Checkpoint& actual);

  const DocNode& replay_;
  bool updating_;
  std::uint64_t last_tick_ = 0;
  std::vector<Cue> cues_;
  std::size_t next_cue_ = 0;
  std::vector<Stored> checkpoints_;
  std::size_t next_checkpoint_ = 0;
  /// Each name's latest value.
  std::map<std::string_view, const DocNode*> expected_;
  CheckpointsText fresh_;
};

}  // namespace phame
