#include "world/scheduler/coroutines.hpp"

#include <algorithm>

#include "world/world.hpp"

namespace phame {

using State = Coroutine::State;

CoroutineId Coroutines::acquire() {
  check_limit(pool_.live() + 1, limits::live_coroutines);
  const CoroutineId id = pool_.acquire();
  static constexpr Coroutine fresh{.state = State::ready};
  pool_[id] = fresh;
  return id;
}

void Coroutines::release(CoroutineId id) {
  Coroutine& coroutine = pool_[id];
  coroutine.ticket = 0;
  coroutine.state = State::done;
  if (coroutine.cancelled) return;
  if (coroutine.named) {
    ++ended_since_sweep_;
    ++ended_;
    return;
  }
  coroutine.state = State::free;
  pool_.release(id);
}

CoroutineId Coroutines::make_loose(FunctionId function, NodeId owner) {
  const Function& code = world_.program.functions[function];
  // A start has a limit of its own, so only its length counts here.
  check_limit(world_.spent.calls += code.weight - 1, limits::calls);
  const CoroutineId id = acquire();
  Coroutine& coroutine = pool_[id];
  coroutine.pc = code.entry;
  coroutine.frame = world_.arena.allocate(code.frame_size);
  coroutine.owner = owner;
  coroutine.clock = world_.nodes.record(owner).clock;
  Slot* registers = world_.arena.at(coroutine.frame);
  registers[0] = {};
  if (code.frame_size > self_register) registers[self_register] = node_slot(owner);
  return id;
}

CoroutineId Coroutines::make(FunctionId function, NodeId owner) {
  check_limit(++world_.spent.coroutine_starts, limits::coroutine_starts);
  const CoroutineId id = make_loose(function, owner);
  CoroutineId& first = world_.nodes.record(owner).first_coroutine;
  pool_[id].next = first;
  if (first != 0) pool_[first].previous = id;
  first = id;
  return id;
}

CoroutineId Coroutines::make_ended() {
  const CoroutineId id = acquire();
  pool_[id].named = true;
  release(id);
  return id;
}

void Coroutines::unlink(CoroutineId id, CoroutineId& first) {
  const Coroutine& coroutine = pool_[id];
  (coroutine.previous != 0 ? pool_[coroutine.previous].next : first) = coroutine.next;
  if (coroutine.next != 0) pool_[coroutine.next].previous = coroutine.previous;
}

void Coroutines::finish(CoroutineId id) {
  if (!pool_[id].cancelled) unlink(id, world_.nodes.record(pool_[id].owner).first_coroutine);
  pop_frames(id, 0);
  release(id);
}

void Coroutines::discard(CoroutineId id) {
  while (pool_[id].first_defer != 0) pop_defer(id);
  pop_frames(id, 0);
  release(id);
}

void Coroutines::pop_frames(CoroutineId id, std::uint32_t down_to) {
  Coroutine& coroutine = pool_[id];
  while (coroutine.frame != down_to) {
    const WayBack way = WayBack::of(*world_.arena.at(coroutine.frame));
    world_.arena.release(coroutine.frame, world_.program.function_at(coroutine.pc).frame_size);
    coroutine.frame = way.frame;
    coroutine.pc = way.pc;
    if (way.frame != 0) --coroutine.call_depth;
  }
}

CoroutineId Coroutines::fork(CoroutineId parent, std::uint32_t pc) {
  const CoroutineId id = acquire();
  Coroutine& trunk = pool_[parent];
  Coroutine& branch = pool_[id];
  trunk.state = State::forking;
  branch.pc = pc;
  branch.frame = trunk.frame;
  branch.exact_end = trunk.exact_end;
  branch.ended_in_tick = trunk.ended_in_tick;
  branch.owner = trunk.owner;
  branch.parent = parent;
  branch.call_depth = trunk.call_depth;
  branch.clock = trunk.clock;
  CoroutineId* link = &trunk.first_branch;
  for (; *link != 0; link = &pool_[*link].next) {
    world_.nodes.effort().add(1);
    branch.previous = *link;
  }
  *link = id;
  return id;
}

CoroutineId Coroutines::end_branch(CoroutineId branch) {
  const Coroutine& ended = pool_[branch];
  const CoroutineId parent = ended.parent;
  Coroutine& trunk = pool_[parent];
  // A branch that ends while later ones are still to start must not give them its carry.
  if (trunk.state == State::joining) {
    trunk.exact_end = ended.exact_end;
    trunk.ended_in_tick = ended.ended_in_tick;
  }
  unlink(branch, trunk.first_branch);
  release(branch);
  return parent;
}

void Coroutines::cancel_branches(CoroutineId parent) {
  pool_[parent].ticket = 0;
  pool_[parent].state = State::ready;
  for (CoroutineId branch = pool_[parent].first_branch; branch != 0; branch = pool_[branch].next) halt(branch);
  unwind_branches(parent);
}

void Coroutines::push_defer(CoroutineId id, std::uint32_t pc) {
  const std::uint32_t defer = defers_.acquire();
  defers_[defer] = {pc, pool_[id].frame, pool_[id].first_defer};
  pool_[id].first_defer = defer;
}

std::uint32_t Coroutines::pop_defer(CoroutineId id) {
  const std::uint32_t defer = pool_[id].first_defer;
  pool_[id].first_defer = defers_[defer].next;
  defers_.release(defer);
  return defers_[defer].pc;
}

void Coroutines::halt(CoroutineId id) {
  Coroutine& coroutine = pool_[id];
  for (CoroutineId branch = coroutine.first_branch; branch != 0; branch = pool_[branch].next) halt(branch);
  if (coroutine.state == State::tweening) world_.tweens.stop(coroutine.waits_on);
  if (coroutine.state == State::testing) world_.untils.remove(id);
  if (coroutine.state == State::listening) world_.events.remove_waiter(coroutine.waits_on);
  coroutine.ticket = 0;
  coroutine.state = State::halted;
}

void Coroutines::cancel(CoroutineId id) {
  unlink(id, world_.nodes.record(pool_[id].owner).first_coroutine);
  pool_[id].cancelled = true;
  cancelled_.push_back(id);
  if (id != running_) halt(id);
}

void Coroutines::cancel_owned_by(NodeId node) {
  const auto earlier = static_cast<std::ptrdiff_t>(cancelled_.size());
  while (const CoroutineId newest = world_.nodes.record(node).first_coroutine) cancel(newest);
  std::reverse(cancelled_.begin() + earlier, cancelled_.end());
}

void Coroutines::cancel_task(CoroutineId id) {
  if (pool_[id].state == State::done) return;
  if (!pool_[id].cancelled) cancel(id);
  if (pool_[id].state != State::halted) return;
  unwind(id);
  release(id);
}

void Coroutines::unwind_cancelled() {
  // The defers may cancel more.
  for (std::size_t i = 0; i < cancelled_.size(); ++i) {  // NOLINT(modernize-loop-convert)
    const CoroutineId id = cancelled_[i];
    if (pool_[id].state != State::done && pool_[id].state != State::halted) halt(id);
  }
  for (std::size_t i = 0; i < cancelled_.size(); ++i) {  // NOLINT(modernize-loop-convert)
    const CoroutineId id = cancelled_[i];
    if (pool_[id].state != State::done) unwind(id);
    pool_[id].cancelled = false;
    release(id);
  }
  cancelled_.clear();
}

void Coroutines::unwind_branches(CoroutineId parent) {
  while (const CoroutineId branch = pool_[parent].first_branch) {
    unwind(branch);
    unlink(branch, pool_[parent].first_branch);
    release(branch);
  }
}

void Coroutines::unwind(CoroutineId id) {
  pool_[id].state = State::unwinding;
  unwind_branches(id);
  while (pool_[id].first_defer != 0) {
    pop_frames(id, defers_[pool_[id].first_defer].frame);
    world_.interpreter.run_defer(id, pop_defer(id));
  }
  pop_frames(id, pool_[pool_[id].parent].frame);
}

void Coroutines::sweep(const Marks& referred) {
  for (CoroutineId id = pool_.end() - 1; id > 0 && ended_ > 0; --id) {
    if (pool_[id].state != State::done || referred.marked(id)) continue;
    pool_[id].named = false;
    release(id);
    --ended_;
  }
  ended_since_sweep_ = 0;
}

}  // namespace phame
