#include "world/nodes/tree.hpp"

#include "base/vectorise.hpp"
#include "compile/program/misplaced.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

void check_not_stage(const World& world, NodeId node) {
  if (world.nodes.parent(node) != 0) return;
  throw RunError(ErrorKind::bad_operand,
                 node == world.stage ? "the stage cannot be removed or moved" : "a voice cannot be removed or moved");
}

/// The order of the operations is part of the format: 60 pixels a second is exactly one a tick.
PHAME_VECTORISED void move_chunk(Slot* __restrict values, const Slot* __restrict speeds,
                                 const double* __restrict scales, double tick_rate) {
  for (std::uint32_t i = 0; i < NodeStore::chunk_size; ++i) {
    const double value = values[i].number;
    const double moved = value + speeds[i].number * scales[i] / tick_rate;
    values[i].number = scales[i] != 0 ? moved : value;
  }
}

/// 0 for a node that is absent, `game_scale` on the game clock, and 1 on the real one.
PHAME_VECTORISED void scales_of_chunk(const std::uint8_t* __restrict presence, double game_scale,
                                      double* __restrict scales) {
  for (std::uint32_t i = 0; i < NodeStore::chunk_size; ++i) {
    const double state = presence[i];
    scales[i] = state == 1 ? game_scale : state * 0.5;
  }
}

}  // namespace

void leave_stage(World& world, NodeId top) {
  children_first(world.nodes, top, [&world](NodeId node) {
    world.nodes.leave_stage(node);
    const NodeClass& made = world.class_of(node);
    for (const ClassId prefab : made.prefabs) world.instances.note_left(prefab);
    if (!made.filters.empty() || is_filter(made.kind)) world.effects.note_left(node);
    if (is_ui(made.kind)) world.ui.unsettle();
    world.ui.note_change(world.nodes, node);
    world.space.drop_text_layout(node);
    world.coroutines.cancel_owned_by(node);
    world.events.note_left(node);
    world.collector.note_removed();
  });
}

void remove_node(World& world, NodeId node) {
  check_not_stage(world, node);
  world.nodes.detach(node);
  if (world.nodes.on_stage(node)) leave_stage(world, node);
}

void remove_children(World& world, NodeId node) {
  for (const NodeId child : world.nodes.children(node, 1)) {
    if (child != 0) remove_node(world, child);
  }
}

void fail_misplaced(const NodeClass& made) {
  throw RunError(ErrorKind::misplaced_node, misplaced_text(made.name, made.kind));
}

void reparent_node(World& world, NodeId node, NodeId parent) {
  NodeStore& nodes = world.nodes;
  check_not_stage(world, node);
  if (is_filter(nodes.kind(node))) {
    throw RunError(ErrorKind::bad_operand, "a filter cannot be reparented", "add it to the other node's filters");
  }
  if (is_3d(nodes.kind(node)) != holds_3d(nodes.kind(parent))) fail_misplaced(world.class_of(node));
  if (nodes.is_within(parent, node)) {
    throw RunError(ErrorKind::tree_cycle, "a node cannot be reparented into itself or its descendant");
  }
  // A node that has been removed never comes back.
  if (!nodes.on_stage(node)) return;
  nodes.reparent(node, parent);
  if (!nodes.on_stage(parent)) leave_stage(world, node);
  world.ui.unsettle();
  world.cameras.note_reparented(node);
  world.platforms.note_reparented(node);
}

NodeId find_descendant(World& world, NodeId node, std::string_view name) {
  for (const NodeId child : world.nodes.children(node)) {
    world.nodes.effort().add(Effort::visit + name.size() / Effort::bytes_compared_in_step);
    if (child == 0) continue;
    if (world.heap.text(world.nodes.look(child)[look_offset("name")]) == name) return child;
    if (const NodeId found = find_descendant(world, child, name)) return found;
  }
  return 0;
}

void move_nodes(World& world) {
  NodeStore& nodes = world.nodes;
  const std::span<const std::uint8_t> moving = nodes.moving_chunks();
  const double game_scale = world.is_paused(ClockKind::game) ? 0 : world.time_scale();
  alignas(64) std::array<double, NodeStore::chunk_size> scales{};
  for (std::size_t chunk = 0; chunk < moving.size(); ++chunk) {
    if (moving[chunk] == 0) continue;
    const std::size_t first = chunk * NodeStore::chunk_size;
    scales_of_chunk(nodes.presence() + first, game_scale, scales.data());
    for (const auto& [value, speed] :
         {std::pair{Column::x, Column::velocity_x}, std::pair{Column::y, Column::velocity_y},
          std::pair{Column::rotation, Column::spin}}) {
      if ((moving[chunk] & NodeStore::motion_bit(speed)) == 0) continue;
      move_chunk(nodes.column(value) + first, nodes.column(speed) + first, scales.data(), world.clocks.tick_rate);
    }
  }
}

}  // namespace phame
