#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "world/interpreter/batch_plan.hpp"
#include "world/scheduler/coroutine.hpp"

namespace phame {

struct World;

/// Tests one condition for many waiters at once. Each instruction runs across all lanes in a loop that vectorises; a
/// lane that has jumped ahead sits out until the others catch up.
class ConditionBatch {
 public:
  static constexpr std::size_t lanes = 256;

  struct Waiters {
    std::size_t count;
    /// 0 for a lane that is not in use.
    const CoroutineId* coroutines;
    const NodeId* selves;
    const std::uint32_t* frames;
  };
  struct Outcome {
    std::uint16_t lane;
    /// Else the lane met an error, and the interpreter must test it in order to report that.
    bool certain;
  };
  /// One register across the lanes.
  struct alignas(64) Row {
    std::array<Slot, lanes> lane;
  };

  explicit ConditionBatch(World& world) : world_(world) {}

  /// The lanes in which the condition holds, in order.
  std::span<const Outcome> test(const UntilSite& site, const BatchPlan& plan, const Waiters& waiters);

 private:
  World& world_;
  std::vector<Row> rows_;
  std::array<Outcome, lanes + 1> outcomes_{};
};

}  // namespace phame
