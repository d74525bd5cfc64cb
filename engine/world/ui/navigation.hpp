#pragma once

#include "world/nodes/node_store.hpp"

// Where the focus goes next. Each gives 0 if there is nowhere.

namespace phame {

struct World;

/// The outermost row, column or panel around a node.
NodeId menu_of(const NodeStore& nodes, NodeId node);
/// In the order of the tree, and round again. `from` may be 0.
NodeId next_in_order(const World& world, NodeId from, bool forwards);
/// The nearest on the screen along an axis, or past the last the farthest the other way.
NodeId next_in_direction(const World& world, NodeId from, int axis, bool forwards);
/// The nearest within the rows and columns around one that is hidden, disabled or removed, if those still work.
NodeId neighbour_in_menu(const World& world, NodeId gone);

}  // namespace phame
