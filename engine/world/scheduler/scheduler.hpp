#pragma once

#include <array>
#include <vector>

#include "world/interpreter/failures.hpp"
#include "world/scheduler/coroutines.hpp"
#include "world/scheduler/timer_wheel.hpp"

namespace phame {

struct World;

/// Decides who runs when: the run queue, and the waits that time ends.
class Scheduler {
 public:
  Scheduler(World& world, Coroutines& coroutines) : world_(world), coroutines_(coroutines) {}

  /// Puts a coroutine in a waiting state, and returns its place in the order of waits.
  Waiting begin_wait(CoroutineId id, Coroutine::State state) {
    Coroutine& coroutine = coroutines_[id];
    coroutine.state = state;
    return {coroutine.ticket = next_ticket_++, id};
  }
  [[gnu::always_inline]] void wait_tick(CoroutineId id) {
    next_tick_.push_back(begin_wait(id, Coroutine::State::ticking));
  }
  void wait_seconds(CoroutineId id, double seconds);
  /// Until `end`, as `sleeping` or `tweening`.
  void wait_until(CoroutineId id, double end, Coroutine::State state);
  void begin_timeout(CoroutineId id, double seconds);
  void time_out_at(CoroutineId id, double end) {
    add_timer(timeouts_, {begin_wait(id, Coroutine::State::forking), end});
  }
  /// Those that are under way.
  [[nodiscard]] std::vector<Timer> timeouts() const;
  /// When a wait that begins now counts from, and when it ends.
  [[nodiscard]] double start_of_wait(const Coroutine& coroutine) const;
  [[nodiscard]] double end_of_wait(double start, double seconds) const;

  void enqueue(CoroutineId id) { queue_.push_back(begin_wait(id, Coroutine::State::ready)); }
  /// An emitted event takes its turn in the same queue.
  void enqueue_event() { queue_.push_back({0, 0}); }
  void run_queue();
  /// Runs a coroutine to its next wait, then the defers of what it cancelled.
  void run(CoroutineId id);
  /// The same, and then the queue.
  void resume(CoroutineId id) {
    run(id);
    if (!queue_.empty()) run_queue();
  }

  void begin_tick();
  /// Phases 3, 4 and the end of 5.
  void wake_sleepers() { wake(sleepers_); }
  void wake_tickers();
  void expire_timeouts() { wake(timeouts_); }

 private:
  using Wheels = std::array<TimerWheel, 2>;

  void add_timer(Wheels& wheels, const Timer& timer);
  void wake(Wheels& wheels);
  /// Resumes one whose time has run out. If it fails before it next waits, the error says where its `do` stood.
  void resume_timed_out(CoroutineId id);
  /// Starts fetching what the next of `due_` will need: those that wake together lie far apart.
  void prefetch_after(std::size_t position) const;

  World& world_;
  Coroutines& coroutines_;
  Ticket next_ticket_ = 1;
  /// A wait never ends in the tick in which it began.
  Ticket first_ticket_of_tick_ = 1;
  std::vector<Waiting> queue_;
  Wheels sleepers_;
  Wheels timeouts_;
  std::vector<Timer> due_;
  std::vector<CutOff> cut_off_;
  std::vector<Waiting> this_tick_;
  std::vector<Waiting> next_tick_;
};

}  // namespace phame
