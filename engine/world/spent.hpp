#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string_view>

#include "world/run_error.hpp"

namespace phame {

/// What the current tick has used of its limits.
struct Spent {
  /// A fuzzer cannot wait for the real limits, and so starts each tick with only this much left of each.
  static inline std::uint32_t most_left = std::numeric_limits<std::uint32_t>::max();
  static std::uint64_t at_first(const Limit& limit, std::uint64_t times = 1) {
    return limit.most - std::min(limit.most, most_left * times);
  }

  /// For whatever takes longer the larger its operands are.
  void add_work(std::uint64_t values) { check_limit(work += values, limits::work); }
  void add_work(std::string_view text) { add_work(text.size() / sizeof(double)); }

  std::uint64_t loop_passes = at_first(limits::loop_passes);
  std::uint64_t calls = at_first(limits::calls);
  std::uint64_t spawns = at_first(limits::spawns);
  std::uint64_t events = at_first(limits::events);
  std::uint64_t rebinds = at_first(limits::rebinds);
  std::uint64_t coroutine_starts = at_first(limits::coroutine_starts);
  std::uint64_t work = at_first(limits::work, 1000);
};

}  // namespace phame
