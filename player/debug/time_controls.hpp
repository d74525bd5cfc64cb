#pragma once

#include <cstdint>
#include <optional>

namespace phame {

/// How the author wants time to run in a window. The overlay and its keys set it, and the player follows it.
struct TimeControls {
  bool paused = false;
  double speed = 1;
  /// The tick to go to, while it has not been reached.
  std::optional<std::uint64_t> goal;
  /// The last tick for which there is input.
  std::uint64_t furthest = 0;
  /// A recording cannot be taken back.
  bool can_rewind = true;

  void go_to(std::uint64_t tick) {
    paused = true;
    goal = tick;
  }
  void step(std::uint64_t now) { go_to(goal.value_or(now) + 1); }
  void step_back(std::uint64_t now) {
    if (can_rewind && goal.value_or(now) > 0) go_to(goal.value_or(now) - 1);
  }
};

}  // namespace phame
