#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "runtime/replays/checkpoint.hpp"

// The lines of a recorded replay.

namespace phame {

/// One entry of `inputs`.
std::string inputs_line(std::uint64_t tick, std::span<const std::string> cues);

/// The key `checkpoints`, in which each holds only what has changed since the one before.
class CheckpointsText {
 public:
  void add(std::uint64_t tick, Checkpoint values);
  [[nodiscard]] std::string text() const {
    return entries_.empty() ? "checkpoints: {}\n" : "checkpoints:\n" + entries_;
  }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

 private:
  Checkpoint last_;
  std::string entries_;
};

}  // namespace phame
