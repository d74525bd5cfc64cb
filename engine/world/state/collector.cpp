#include "world/state/collector.hpp"

#include <algorithm>

#include "base/prefetch.hpp"
#include "world/world.hpp"

namespace phame {

void Collector::collect_if_due() {
  const bool crowded = world_.nodes.records().live() > limits::live_nodes.most - limits::spawns.most;
  if (!doomed_.empty()) {
    // The rest of a collection takes two more ticks, so that none is much longer than the others.
    doomed_are_listed_ ? unlist_removed() : free_doomed();
    if (!crowded) return;
    free_doomed();
  }
  // A sweep reads everything, so it waits until there is a fair share to gain.
  constexpr std::size_t least = 1024;
  const std::size_t garbage = removed_ + world_.coroutines.ended_since_sweep();
  const std::size_t live = std::max(world_.nodes.records().live(), world_.coroutines.pool().live());
  const std::size_t room = std::max(world_.nodes.end(), world_.coroutines.pool().end());
  if (garbage < std::max({least, live / 3, room / 8}) && !(crowded && removed_ > 0) && !world_.heap.wants_sweep())
    return;

  const std::size_t slots = mark(false);
  nodes_.list_unmarked(doomed_);
  doomed_are_listed_ = true;
  removed_ = 0;
  if (crowded) free_doomed();
  world_.coroutines.sweep(tasks_);
  world_.heap.sweep(slots);
}

void Collector::collect_values() {
  // All that a tick makes passes here, so making it need count nothing.
  world_.spent.add_work(world_.heap.bytes() / sizeof(Slot));
  world_.heap.sweep(mark(true));
}

void Collector::add(std::span<const Slot> slots) {
  slots_read_ += slots.size();
  for (const Slot slot : slots) {
    if (slot.is_marker() && !(slot.is(Tag::node) && world_.nodes.on_stage(slot.index()))) pending_.push_back(slot);
  }
}

void Collector::add_node(NodeId node) {
  const NodeStore& nodes = world_.nodes;
  if (nodes.vars(node) != 0) add({world_.arena.at(nodes.vars(node)), world_.class_of(node).initial_vars.size()});
  if (nodes.mould(node) == 0 && nodes.record(node).owns_look)
    add({nodes.look(node), static_cast<std::size_t>(look_size(nodes.kind(node)))});
  if (is_of_model(nodes.kind(node))) {
    for (const NodeId needed : world_.space3d.models().needed_by(node)) pending_.push_back(node_slot(needed));
  }
  if (nodes.on_stage(node)) return;
  pending_.push_back(node_slot(nodes.parent(node)));
  for (const NodeId child : nodes.children(node)) pending_.push_back(node_slot(child));
}

std::size_t Collector::mark(bool every_node) {
  const NodeStore& nodes = world_.nodes;
  const Coroutines& coroutines = world_.coroutines;
  slots_read_ = nodes.end();
  nodes_.reset(nodes.records());
  tasks_.reset(coroutines.pool());
  world_.heap.begin_marking();

  for (const NodeId node : doomed_) nodes_.mark(node);
  for (NodeId node = 1; node < nodes.end(); ++node) {
    const bool is_root = nodes_.mark_if(node, every_node || nodes.on_stage(node));
    // Which are on the stage cannot be predicted, but whether such nodes hold anything can.
    const bool is_bare = nodes.vars(node) == 0 && nodes.mould(node) != 0 && !is_of_model(nodes.kind(node));
    if ((!is_bare || every_node) && is_root) add_node(node);
  }
  add(world_.globals);
  add(pinned_);
  for (const std::span<const Slot> held : world_.events.held()) add(held);
  for (const NodeId node : world_.input.nodes()) pending_.push_back(node_slot(node));
  for (const NodeId node : world_.bodies.held()) pending_.push_back(node_slot(node));
  for (std::uint32_t id = 1; id < world_.drivers.end(); ++id) add(std::array{node_slot(world_.drivers[id].node)});
  for (CoroutineId id = 1; id < coroutines.pool().end(); ++id) {
    constexpr CoroutineId ahead = 16;
    if (id + ahead < coroutines.pool().end()) prefetch(world_.arena.at(coroutines[id + ahead].frame) + 1);
    if (coroutines[id].state == Coroutine::State::free || coroutines[id].state == Coroutine::State::done) continue;
    coroutines.for_each_frame(id, world_.arena, [this](std::uint32_t frame, std::uint32_t pc) {
      add({world_.arena.at(frame), world_.program.function_at(pc).frame_size});
    });
  }

  while (!pending_.empty()) {
    const Slot slot = pending_.back();
    pending_.pop_back();
    if (slot.is(Tag::node)) {
      if (nodes_.mark(slot.index())) add_node(slot.index());
    } else if (slot.is(Tag::task)) {
      tasks_.mark(slot.index());
    } else {
      world_.heap.mark(slot, pending_);
    }
  }
  return slots_read_;
}

void Collector::unlist_removed() {
  world_.instances.compact(world_.nodes, true);
  world_.events.forget_listeners(false);
  doomed_are_listed_ = false;
}

void Collector::free_doomed() {
  NodeStore& nodes = world_.nodes;
  if (doomed_are_listed_) unlist_removed();
  world_.invalidate_indexes();
  for (const NodeId node : doomed_) {
    if (nodes.vars(node) != 0) world_.arena.release(nodes.vars(node), world_.class_of(node).initial_vars.size());
    world_.space.forget(node);
    if (nodes.kind(node) == NodeKind::model) world_.space3d.models().forget(node);
    nodes.destroy(node);
  }
  doomed_.clear();
  nodes.regroup_free_ids();
}

}  // namespace phame
