#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "schema/limits.hpp"

namespace phame {

/// What the current tick has used of its limits.
struct Spent {
  /// A fuzzer cannot wait for the real limits, and so starts each tick with only this much left of each.
  static inline std::uint64_t most_left = std::numeric_limits<std::uint64_t>::max();
  static std::uint64_t at_first(const Limit& limit) { return limit.most - std::min(limit.most, most_left); }

  std::uint64_t loop_passes = at_first(limits::loop_passes);
  std::uint64_t calls = at_first(limits::calls);
  std::uint64_t spawns = at_first(limits::spawns);
  std::uint64_t events = at_first(limits::events);
  std::uint64_t rebinds = at_first(limits::rebinds);
  std::uint64_t coroutine_starts = at_first(limits::coroutine_starts);
};

}  // namespace phame
