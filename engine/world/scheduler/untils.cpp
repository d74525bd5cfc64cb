#include "world/scheduler/untils.hpp"

#include <algorithm>

#include "base/prefetch.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

/// Below this, setting a batch up costs more than it saves.
constexpr std::size_t least_batch = 8;

}  // namespace

void Untils::add(CoroutineId id, std::uint32_t site, NodeId self) {
  Coroutine& coroutine = world_.coroutines[id];
  coroutine.waits_on = site * 2 + static_cast<std::uint32_t>(coroutine.clock);
  while (queues_.size() <= coroutine.waits_on) {
    Queue& added = queues_.emplace_back();
    added.plan = plan_batch(world_.program.until_sites[(queues_.size() - 1) / 2], world_.program);
  }
  Queue& queue = queues_[coroutine.waits_on];
  queue.coroutines.push_back(id);
  queue.selves.push_back(self);
  queue.frames.push_back(coroutine.frame);
  queue.tickets.push_back(world_.scheduler.begin_wait(id, Coroutine::State::testing).ticket);
  if (!queue.listed) listed_.push_back(coroutine.waits_on);
  queue.listed = true;
}

void Untils::remove(CoroutineId id) {
  const Coroutine& coroutine = world_.coroutines[id];
  Queue& queue = queues_[coroutine.waits_on];
  remove_at(queue, std::ranges::lower_bound(queue.tickets, coroutine.ticket) - queue.tickets.begin());
}

void Untils::remove_at(Queue& queue, std::size_t position) {
  queue.coroutines[position] = queue.selves[position] = 0;
  ++queue.gaps;
}

void Untils::Queue::close_gaps() {
  if (gaps * 8 <= coroutines.size()) return;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < coroutines.size(); ++i) {
    coroutines[kept] = coroutines[i];
    selves[kept] = selves[i];
    frames[kept] = frames[i];
    tickets[kept] = tickets[i];
    kept += coroutines[kept] != 0 ? 1 : 0;
  }
  coroutines.resize(kept);
  selves.resize(kept);
  frames.resize(kept);
  tickets.resize(kept);
  gaps = 0;
}

void Untils::test(std::uint32_t index) {
  const Queue& queue = queues_[index];
  const UntilSite& site = world_.program.until_sites[index / 2];
  const std::size_t size = queue.coroutines.size();
  blame(world_.program.origins[site.begin].at, [&] { world_.nodes.effort().add(size * (site.end - site.begin)); });
  const auto note = [&](std::size_t i, bool certain) {
    if (!certain && !world_.interpreter.test(queue.coroutines[i], site.begin)) return;
    held_.push_back(
        {{queue.tickets[i], queue.coroutines[i]}, static_cast<std::uint32_t>(i), queue.selves[i], queue.frames[i]});
  };
  for (std::size_t first = 0; first < size; first += ConditionBatch::lanes) {
    const std::size_t count = std::min(ConditionBatch::lanes, size - first);
    if (queue.plan.possible && count >= least_batch) {
      const ConditionBatch::Waiters waiters{count, &queue.coroutines[first], &queue.selves[first],
                                            &queue.frames[first]};
      for (const ConditionBatch::Outcome outcome : batch_.test(site, queue.plan, waiters))
        note(first + outcome.lane, outcome.certain);
      continue;
    }
    for (std::size_t i = first; i < first + count; ++i) {
      if (queue.coroutines[i] != 0) note(i, false);
    }
  }
}

void Untils::prefetch_after(std::size_t position) const {
  constexpr std::size_t stage = 4;
  if (position + 2 * stage >= held_.size()) return;
  const Held& later = held_[position + 2 * stage];
  prefetch(&world_.coroutines[later.waiting.coroutine]);
  prefetch(world_.arena.at(later.frame));
  prefetch(world_.arena.at(later.frame) + 7);
  world_.nodes.prefetch_node(later.self);
  world_.nodes.prefetch_shape(later.self);
  world_.nodes.prefetch_place(held_[position + stage].self);
}

void Untils::test_and_resume() {
  std::size_t waiters = 0;
  std::erase_if(listed_, [&](std::uint32_t index) {
    Queue& queue = queues_[index];
    queue.close_gaps();
    waiters += queue.coroutines.size();
    return !(queue.listed = !queue.coroutines.empty());
  });
  held_.clear();
  if (held_.capacity() < waiters) held_.reserve(2 * waiters);
  for (const std::uint32_t index : listed_) {
    if (!world_.is_paused(static_cast<ClockKind>(index % 2))) test(index);
  }
  const auto ticket = [](const Held& held) { return held.waiting.ticket; };
  if (!std::ranges::is_sorted(held_, {}, ticket)) std::ranges::sort(held_, {}, ticket);

  for (std::size_t i = 0; i < held_.size(); ++i) {
    prefetch_after(i);
    const CoroutineId id = held_[i].waiting.coroutine;
    if (!world_.coroutines.is_current(held_[i].waiting) || world_.is_paused(world_.coroutines[id].clock)) continue;
    const std::uint32_t index = world_.coroutines[id].waits_on;
    if (!world_.interpreter.test(id, world_.program.until_sites[index / 2].begin)) continue;
    remove_at(queues_[index], held_[i].position);
    world_.scheduler.resume(id);
  }
}

}  // namespace phame
