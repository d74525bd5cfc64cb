#pragma once

#include <string_view>

#include "world/nodes/node_store.hpp"

namespace phame {

struct NodeClass;
struct World;

/// Calls `visit` for a node and all below it, children before their parent. It may not change the tree's shape.
template <typename Visit>
void children_first(const NodeStore& nodes, NodeId node, const Visit& visit) {
  for (const NodeId child : nodes.children(node, Effort::placing)) {
    if (child != 0) children_first(nodes, child, visit);
  }
  visit(node);
}

/// Takes a node and all below it off the stage, where they are.
void leave_stage(World& world, NodeId top);
void remove_node(World& world, NodeId node);
void remove_children(World& world, NodeId node);
/// For a 3D node that is put outside a `scene3d`, or a 2D one inside.
[[noreturn]] void fail_misplaced(const NodeClass& made);
void reparent_node(World& world, NodeId node, NodeId parent);
/// The first descendant with that name, depth first, or 0.
NodeId find_descendant(World& world, NodeId node, std::string_view name);
/// Phase 2: applies velocities and spins.
void move_nodes(World& world);

}  // namespace phame
