#include "world/tweens/tweens.hpp"

#include <algorithm>

#include "world/nodes/properties.hpp"
#include "world/tweens/easing.hpp"
#include "world/world.hpp"

namespace phame {

void Tweens::begin(CoroutineId id, double seconds, std::uint32_t ease) {
  const Coroutine& coroutine = world_.coroutines[id];
  const double start = world_.scheduler.start_of_wait(coroutine);
  starting_ = {start, world_.scheduler.end_of_wait(start, seconds), ease, coroutine.clock};
  instant_ = seconds <= 0;
  chain_ = 0;
}

void Tweens::resume(const Timeline& timeline) {
  starting_ = timeline;
  instant_ = false;
  chain_ = 0;
}

void Tweens::add_taken_over(double from, double to) {
  // Nothing else ever drives the time.
  add(world_.stage, Bank::global, engine_global::time, from, to);
  world_.drivers.take_over(world_.nodes, world_.stage, Address::global(engine_global::time));
}

std::uint32_t Tweens::timeline_like(const Timeline& wanted) {
  const auto fits = [&](std::uint32_t id) {
    const Timeline& found = timelines_[id];
    return found.users > 0 && found.start == wanted.start && found.end == wanted.end && found.ease == wanted.ease &&
           found.clock == wanted.clock;
  };
  if (fits(last_timeline_)) return last_timeline_;
  const std::uint64_t key = Slot{wanted.start}.bits() * 31 + Slot{wanted.end}.bits() + wanted.ease;
  std::uint32_t& recent =
      recent_timelines_[((key ^ key >> 32U) * 0x9E3779B97F4A7C15U >> 32U) % recent_timelines_.size()];
  if (fits(recent)) return last_timeline_ = recent;
  recent = timelines_.acquire();
  timelines_[recent] = wanted;
  progress_.resize(timelines_.end());
  return last_timeline_ = recent;
}

[[gnu::flatten]] void Tweens::add(NodeId node, Bank bank, std::uint32_t offset, double from, double to) {
  if (instant_) {
    write_slot(world_, node, bank, offset, {to});
    return;
  }
  check_value(world_, node, bank, offset, {to});
  world_.ui.note_change(world_.nodes, node);
  const Address address = address_to_drive(world_, node, bank, offset);
  std::vector<Drivers::Motion>& motions = world_.drivers.motions();
  const std::uint32_t timeline = chain_ != 0 ? motions[chain_].timeline : timeline_like(starting_);
  ++timelines_[timeline].users;
  chain_ = world_.drivers.add(world_.nodes, node, address, chain_);
  motions[chain_] = {from, to, address, timeline};
  if (chain_ / chunk_size >= tweens_in_chunk_.size()) tweens_in_chunk_.resize(chain_ / chunk_size + 1);
  ++tweens_in_chunk_[chain_ / chunk_size];
}

void Tweens::await(CoroutineId id) {
  if (instant_) {
    world_.platforms.catch_up();
    world_.scheduler.wait_tick(id);
    return;
  }
  world_.coroutines[id].waits_on = chain_;
  world_.scheduler.wait_until(id, starting_.end, Coroutine::State::tweening);
}

[[gnu::flatten]] void Tweens::stop(std::uint32_t chain) {
  while (chain != 0) {
    const std::uint32_t timeline = world_.drivers.motions()[chain].timeline;
    if (--timelines_[timeline].users == 0) timelines_.release(timeline);
    --tweens_in_chunk_[chain / chunk_size];
    chain = world_.drivers.drop(world_.nodes, chain);
  }
}

void Tweens::advance() {
  if (timelines_.live() == 0) return;
  bool any_paused = false;
  for (std::uint32_t id = 1; id < timelines_.end(); ++id) {
    const Timeline& timeline = timelines_[id];
    if (timeline.users == 0) continue;
    const Clock& clock = world_.clocks[timeline.clock];
    const double part = (clock.now - timeline.start) / (timeline.end - timeline.start);
    progress_[id] = clock.has_reached(timeline.end) ? 1 : ease(timeline.ease, std::max(part, 0.0));
    any_paused = any_paused || world_.is_paused(timeline.clock);
  }

  Slot nowhere;
  std::array<Slot*, 16> arrays{&nowhere};
  for (int column = 0; column < column_count; ++column)
    arrays[1 + column] = world_.nodes.column(static_cast<Column>(column));
  arrays[Address::memory_array] = world_.arena.at(0);
  arrays[Address::global_array] = world_.globals.data();
  const std::vector<Drivers::Motion>& motions = world_.drivers.motions();
  const double* progress = progress_.data();
  const auto move = [&](const Drivers::Motion& motion) {
    const double part = progress[motion.timeline];
    const double between = motion.from + (motion.to - motion.from) * part;
    arrays[motion.address.array()][motion.address.index()].number =
        Slot{part}.bits() == Slot{1}.bits() ? motion.to : between;
  };
  for (std::size_t chunk = 0; chunk < tweens_in_chunk_.size(); ++chunk) {
    if (tweens_in_chunk_[chunk] == 0) continue;
    const Drivers::Motion* const end = motions.data() + std::min((chunk + 1) * chunk_size, motions.size());
    const Drivers::Motion* motion = &motions[chunk * chunk_size];
    if (!any_paused) {
#pragma GCC unroll 4
      for (; motion != end; ++motion) move(*motion);
    }
    for (; motion != end; ++motion) {
      if (timelines_[motion->timeline].clock == ClockKind::real) move(*motion);
    }
  }
}

}  // namespace phame
