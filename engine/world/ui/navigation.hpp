#pragma once

#include "world/nodes/node_store.hpp"

// Where the focus goes next. Each gives 0 if there is nowhere.

namespace phame {

struct World;

/// The outermost row, column or panel around a node.
NodeId menu_of(const NodeStore& nodes, NodeId node);
/// In the order of the tree, and round again. `from` may be 0.
NodeId next_in_order(const World& world, NodeId from, bool forwards);
struct FocusMove {
  NodeId to;
  /// There was none that way, so it starts again at the other end.
  bool goes_round;
};
/// Along an axis of the screen: by the order of the rows or columns that run that way, and else to the nearest.
FocusMove next_in_direction(const World& world, NodeId from, int axis, bool forwards);
/// The nearest within the rows and columns around one that is hidden, disabled or removed, if those still work.
NodeId neighbour_in_menu(const World& world, NodeId gone);
/// The next other one in the order of its menu, which need not be laid out yet.
NodeId successor_in_menu(const World& world, NodeId node);

}  // namespace phame
