#pragma once

#include <deque>
#include <vector>

#include "world/interpreter/batch.hpp"
#include "world/scheduler/coroutine.hpp"

namespace phame {

struct World;

/// The coroutines that wait in an `until`, by the place in the code, so that each condition is tested as a batch.
class Untils {
 public:
  explicit Untils(World& world) : world_(world), batch_(world) {}

  void add(CoroutineId id, std::uint32_t site, NodeId self);
  void remove(CoroutineId id);
  /// Phase 5, but for the timeouts.
  void test_and_resume();

 private:
  /// The waiters of one site on one clock, in the order in which they began.
  struct Queue {
    /// 0 where one has left.
    std::vector<CoroutineId> coroutines;
    std::vector<NodeId> selves;
    std::vector<std::uint32_t> frames;
    std::vector<Ticket> tickets;
    std::size_t gaps = 0;
    bool listed = false;
    BatchPlan plan;

    void close_gaps();
  };
  struct Held {
    Waiting waiting;
    std::uint32_t position;
    NodeId self;
    std::uint32_t frame;
  };

  void test(std::uint32_t index);
  void prefetch_after(std::size_t position) const;
  void remove_at(Queue& queue, std::size_t position);

  World& world_;
  ConditionBatch batch_;
  /// Two for each site: the game clock's, then the real one's.
  std::deque<Queue> queues_;
  std::vector<std::uint32_t> listed_;
  std::vector<Held> held_;
};

}  // namespace phame
