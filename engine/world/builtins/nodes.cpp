#include <cmath>

#include "base/maths.hpp"
#include "world/builtins/builtins.hpp"
#include "world/interpreter/failures.hpp"
#include "world/nodes/tree.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

NodeId node_of(const Call& call, std::size_t slot) { return existing_node(call.arguments[slot]); }

Vec2 way_to_other(const Call& call) {
  const Space& space = call.world.space;
  return space.stage_position(node_of(call, 1)) - space.stage_position(node_of(call, 0));
}

}  // namespace

void give_list(const Call& call, std::span<const NodeId> nodes) {
  call.world.nodes.effort().add(nodes.size());
  call.give(nodes.empty() ? Slot{} : call.world.heap.make_list(nodes.size()));
  std::vector<Slot>& items = call.world.heap.list(*call.result).items;
  for (const NodeId node : nodes) {
    if (call.world.nodes.on_stage(node)) items.push_back(node_slot(node));
  }
}

NodeSet node_set(const World& world, Slot set) {
  if (!set.flag()) fail_none();
  if (set.is(Tag::node)) return {set.bits(), world.nodes.children(set.index()), set.index()};
  return {set.bits(), world.instances.of(set.integer()), 0};
}

void builtin::count(const Call& call) {
  const World& world = call.world;
  const NodeId container = node_set(world, call.arguments[0]).container;
  call.give(Slot::whole(container == 0                    ? world.instances.count(call.arguments[0].integer())
                        : world.nodes.on_stage(container) ? world.nodes.child_count(container)
                                                          : 0));
}

void builtin::first(const Call& call) {
  World& world = call.world;
  const NodeSet set = node_set(world, call.arguments[0]);
  if (set.container == 0) {
    call.give(node_slot(world.instances.oldest(call.arguments[0].integer(), world.nodes)));
    return;
  }
  call.give(node_slot(world.nodes.on_stage(set.container) ? world.nodes.first_child(set.container) : 0));
}

void builtin::members(const Call& call) { give_list(call, node_set(call.world, call.arguments[0]).members); }

void builtin::nearest(const Call& call) {
  call.give(node_slot(call.world.overlaps.nearest(node_of(call, 0), node_set(call.world, call.arguments[1]))));
}

void builtin::first_overlap(const Call& call) {
  call.give(node_slot(call.world.overlaps.first(node_of(call, 0), node_set(call.world, call.arguments[1]))));
}

void builtin::overlapping(const Call& call) {
  World& world = call.world;
  world.overlaps.all(node_of(call, 0), node_set(world, call.arguments[1]), world.found_nodes);
  give_list(call, world.found_nodes);
}

void builtin::overlaps(const Call& call) {
  const NodeId node = node_of(call, 0);
  const NodeId other = call.arguments[1].index();
  call.give(other != node && call.world.nodes.on_stage(other) && call.world.overlaps.overlap(node, other));
}

void builtin::remove(const Call& call) { remove_node(call.world, node_of(call, 0)); }
void builtin::remove_children(const Call& call) { phame::remove_children(call.world, node_of(call, 0)); }
void builtin::reparent(const Call& call) { reparent_node(call.world, node_of(call, 0), node_of(call, 1)); }
void builtin::cancel_scripts(const Call& call) { call.world.coroutines.cancel_owned_by(node_of(call, 0)); }
void builtin::snap(const Call& call) {
  call.world.nodes.snap(node_of(call, 0));
  call.world.bodies.note_snapped(node_of(call, 0));
}

void builtin::find(const Call& call) {
  call.give(node_slot(find_descendant(call.world, node_of(call, 0), call.world.heap.text(call.arguments[1]))));
}

void builtin::to_stage(const Call& call) {
  call.give(call.world.space.to_stage(node_of(call, 0), read_vec2(call.arguments + 1)));
}
void builtin::to_local(const Call& call) {
  call.give(call.world.space.to_local(node_of(call, 0), read_vec2(call.arguments + 1)));
}

void builtin::angle_to(const Call& call) {
  const Vec2 way = way_to_other(call);
  call.give(maths::atan2(way.y, way.x));
}

void builtin::distance_to(const Call& call) {
  const Vec2 way = way_to_other(call);
  call.give(std::sqrt(way.x * way.x + way.y * way.y));
}

void builtin::shake(const Call& call) {
  if (!std::isfinite(call.number(1)) || !std::isfinite(call.number(2))) {
    throw RunError(ErrorKind::not_finite, "a shake's strength and length must be finite");
  }
  call.world.cameras.shake(node_of(call, 0), call.number(1), call.number(2));
}

void builtin::burst(const Call& call) {
  const NodeId node = node_of(call, 0);
  if (std::isnan(call.number(1))) throw RunError(ErrorKind::not_finite, "the number of particles is not a number");
  const NodeStore::Record& record = call.world.nodes.record(node);
  if (record.awaits_initialising || record.initialising) {
    throw RunError(ErrorKind::read_before_initialised, "this node has not been given its values yet",
                   "burst from a script");
  }
  call.world.emitters.burst(node, call.number(1));
}

void builtin::spawn_parent(const Call& call) { call.give(node_slot(call.world.nodes.parent(node_of(call, 0)))); }

}  // namespace phame
