#include "world/scheduler/timer_wheel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "world/scheduler/coroutines.hpp"

namespace phame {

std::size_t TimerWheel::spoke_of(double tick) {
  constexpr double beyond_any_game = 1e18;
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(std::min(tick, beyond_any_game))) % spokes;
}

void TimerWheel::add(const Timer& timer, const Clock& clock) {
  if (size_ == 0) emptied_ = std::floor(clock.now);
  append(spokes_[spoke_of(std::max(std::ceil(timer.due - Clock::forgiven), emptied_ + 1))], timer);
}

void TimerWheel::append(Spoke& spoke, const Timer& timer) {
  if (spoke.last == 0 || blocks_[spoke.last].count == blocks_[spoke.last].timers.size()) {
    const std::uint32_t block = blocks_.acquire();
    blocks_[block].count = blocks_[block].next = 0;
    (spoke.last != 0 ? blocks_[spoke.last].next : spoke.first) = block;
    spoke.last = block;
  }
  Block& block = blocks_[spoke.last];
  // Copied whole, a timer that was just put together would stall the processor.
  block.timers[block.count++] = {{timer.waiting.ticket, timer.waiting.coroutine}, timer.due};
  ++size_;
}

void TimerWheel::take_due(const Clock& clock, const Coroutines& coroutines, std::vector<Timer>& out) {
  if (size_ == 0) return;
  // A slowed clock stands between two ticks, and the later one's spoke may hold timers that are due.
  const auto count = static_cast<std::size_t>(std::clamp(std::ceil(clock.now) - emptied_, 1.0, double{spokes}));
  const std::size_t first = spoke_of(emptied_ + 1);
  for (std::size_t i = 0; i < count; ++i) {
    Spoke& spoke = spokes_[(first + i) % spokes];
    for (std::uint32_t block = std::exchange(spoke, {}).first; block != 0; block = blocks_[block].next) {
      size_ -= blocks_[block].count;
      for (std::uint32_t j = 0; j < blocks_[block].count; ++j) {
        const Timer timer = blocks_[block].timers[j];
        if (clock.has_reached(timer.due)) {
          out.push_back(timer);
        } else if (coroutines.is_current(timer.waiting)) {
          append(spoke, timer);
        }
      }
      blocks_.release(block);
    }
  }
  emptied_ = std::floor(clock.now);
}

void TimerWheel::list(const Coroutines& coroutines, std::vector<Timer>& out) const {
  for (const Spoke& spoke : spokes_) {
    for (std::uint32_t block = spoke.first; block != 0; block = blocks_[block].next) {
      std::copy_if(blocks_[block].timers.begin(), blocks_[block].timers.begin() + blocks_[block].count,
                   std::back_inserter(out),
                   [&coroutines](const Timer& timer) { return coroutines.is_current(timer.waiting); });
    }
  }
}

}  // namespace phame
