#pragma once

#include <vector>

#include "compile/program/program.hpp"

namespace phame {

/// What a `ConditionBatch` needs to know of a condition.
struct BatchPlan {
  static constexpr Reg most_registers = 256;

  /// The condition has no loop, call or list in it.
  bool possible = false;
  /// The waiters' locals that it reads.
  std::vector<Reg> inputs;
  Reg registers = 0;
  /// For each instruction: only the next one, a comparison, reads its result.
  std::vector<bool> passed_on;
};

BatchPlan plan_batch(const UntilSite& site, const Program& program);

}  // namespace phame
