#pragma once

#include <cstdint>

#include "world/spent.hpp"

namespace phame {

/// Counts what the engine itself goes through in a tick or a frame, so that no crowd of nodes can make one endless.
/// Every loop over nodes, cells, triangles or letters that a script can repeat adds to it. It is no part of the game's
/// state, so reading may add too.
class Effort {
 public:
  // What each costs, in steps: one is a test of two boxes.
  static constexpr std::uint64_t visit = 2;
  static constexpr std::uint64_t placing = 8;
  static constexpr std::uint64_t placing_3d = 24;
  static constexpr std::uint64_t triangle = 6;
  static constexpr std::uint64_t letter = 16;
  static constexpr std::uint64_t bytes_compared_in_step = 32;

  void add(std::uint64_t steps) const { check_limit(steps_ += steps, limits::effort); }
  void start_afresh() const { steps_ = Effort().steps_; }

 private:
  mutable std::uint64_t steps_ = Spent::at_first(limits::effort, 1000);
};

}  // namespace phame
