#include "world/scheduler/scheduler.hpp"

#include <algorithm>
#include <cmath>

#include "base/prefetch.hpp"
#include "world/world.hpp"

namespace phame {

using State = Coroutine::State;

double Scheduler::start_of_wait(const Coroutine& coroutine) const {
  const Clock& clock = world_.clocks[coroutine.clock];
  const bool carries = coroutine.ended_in_tick == static_cast<std::uint32_t>(world_.clocks.tick);
  return carries ? std::max(coroutine.exact_end, clock.previous) : clock.now;
}

double Scheduler::end_of_wait(double start, double seconds) const {
  if (std::isnan(seconds)) throw RunError(ErrorKind::not_finite, "the time to wait is not a number");
  const double end = start + std::max(seconds, 0.0) * world_.clocks.unit_rate;
  // Snapping keeps a long series of waits from gathering rounding error.
  const double whole = std::floor(end + 0.5);
  return std::fabs(end - whole) <= Clock::forgiven ? whole : end;
}

void Scheduler::wait_seconds(CoroutineId id, double seconds) {
  if (seconds <= 0) {
    wait_tick(id);
  } else {
    wait_until(id, end_of_wait(start_of_wait(coroutines_[id]), seconds), State::sleeping);
  }
}

[[gnu::flatten]] void Scheduler::wait_until(CoroutineId id, double end, State state) {
  coroutines_[id].exact_end = end;
  add_timer(sleepers_, {begin_wait(id, state), end});
}

void Scheduler::begin_timeout(CoroutineId id, double seconds) {
  time_out_at(id, end_of_wait(start_of_wait(coroutines_[id]), seconds));
}

std::vector<Timer> Scheduler::timeouts() const {
  std::vector<Timer> all;
  for (const TimerWheel& wheel : timeouts_) wheel.list(coroutines_, all);
  return all;
}

void Scheduler::add_timer(Wheels& wheels, const Timer& timer) {
  const ClockKind clock = coroutines_[timer.waiting.coroutine].clock;
  wheels[static_cast<std::size_t>(clock)].add(timer, world_.clocks[clock]);
}

void Scheduler::run(CoroutineId id) {
  Coroutine& coroutine = coroutines_[id];
  coroutine.ticket = 0;
  coroutine.state = State::ready;
  coroutines_.set_running(id);
  world_.interpreter.resume(id);
  coroutines_.clear_running();
  if (coroutines_.has_cancelled()) coroutines_.unwind_cancelled();
}

void Scheduler::run_queue() {
  if (coroutines_.has_cancelled()) coroutines_.unwind_cancelled();
  // What runs adds to the queue.
  for (std::size_t i = 0; i < queue_.size(); ++i) {  // NOLINT(modernize-loop-convert)
    const Waiting next = queue_[i];
    if (next.coroutine == 0) {
      world_.events.deliver_next();
    } else if (coroutines_.is_current(next)) {
      run(next.coroutine);
    }
  }
  queue_.clear();
}

void Scheduler::begin_tick() {
  first_ticket_of_tick_ = next_ticket_;
  this_tick_.clear();
  this_tick_.swap(next_tick_);
}

void Scheduler::prefetch_after(std::size_t position) const {
  // Each stage needs what the one before has fetched.
  constexpr std::size_t stage = 6;
  if (position + 3 * stage >= due_.size()) return;
  const auto ahead = [&](std::size_t stages) -> const Coroutine& {
    return coroutines_[due_[position + stages * stage].waiting.coroutine];
  };
  prefetch(&ahead(3));
  const Coroutine& soon = ahead(2);
  prefetch(world_.arena.at(soon.frame));
  prefetch(world_.arena.at(soon.frame) + 7);
  world_.nodes.prefetch_node(soon.owner);
  if (soon.state == State::tweening) world_.drivers.prefetch_chain(soon.waits_on);
  prefetch(world_.arena.at(world_.nodes.vars(ahead(1).owner)));
}

void Scheduler::wake(Wheels& wheels) {
  due_.clear();
  // Room for all, so that a tick in which more wake than ever before does not allocate.
  const std::size_t most = wheels[0].size() + wheels[1].size();
  if (due_.capacity() < most) due_.reserve(2 * most);
  for (const ClockKind clock : {ClockKind::game, ClockKind::real}) {
    if (world_.is_paused(clock)) continue;
    wheels[static_cast<std::size_t>(clock)].take_due(world_.clocks[clock], coroutines_, due_);
  }
  const auto ticket = [](const Timer& timer) { return timer.waiting.ticket; };
  if (!std::ranges::is_sorted(due_, {}, ticket)) std::ranges::sort(due_, {}, ticket);

  for (std::size_t i = 0; i < due_.size(); ++i) {
    prefetch_after(i);
    const Timer& timer = due_[i];
    if (!coroutines_.is_current(timer.waiting)) continue;
    Coroutine& coroutine = coroutines_[timer.waiting.coroutine];
    if (timer.waiting.ticket >= first_ticket_of_tick_ || world_.is_paused(coroutine.clock)) {
      add_timer(wheels, timer);
      continue;
    }
    if (coroutine.state == State::tweening) world_.tweens.stop(coroutine.waits_on);
    coroutine.exact_end = timer.due;
    coroutine.ended_in_tick = static_cast<std::uint32_t>(world_.clocks.tick);
    &wheels == &timeouts_ ? resume_timed_out(timer.waiting.coroutine) : resume(timer.waiting.coroutine);
  }
}

void Scheduler::resume_timed_out(CoroutineId id) {
  cut_off_.clear();
  list_cut_off(world_, id, cut_off_);
  try {
    run(id);
  } catch (RunError& error) {
    add_cut_off(error, world_.program, cut_off_);
    throw;
  }
  if (!queue_.empty()) run_queue();
}

[[gnu::flatten]] void Scheduler::wake_tickers() {
  std::size_t held = 0;
  for (const Waiting waiting : this_tick_) {
    if (!coroutines_.is_current(waiting)) continue;
    if (world_.is_paused(coroutines_[waiting.coroutine].clock)) {
      this_tick_[held++] = waiting;
    } else {
      resume(waiting.coroutine);
    }
  }
  // Those that the pause held began their waits before any that began in this tick.
  next_tick_.insert(next_tick_.begin(), this_tick_.begin(), this_tick_.begin() + static_cast<std::ptrdiff_t>(held));
}

}  // namespace phame
