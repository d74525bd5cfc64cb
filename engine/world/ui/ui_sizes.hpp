#pragma once

#include <unordered_map>

#include "world/nodes/node_store.hpp"
#include "world/space/box.hpp"

namespace phame {

class Space;

/// How large rows, columns, widgets and texts are where their size is not given.
class UiSizes {
 public:
  /// What it needs for its contents.
  [[nodiscard]] Vec2 needed(const Space& space, NodeId node) const;
  /// The same, or more if the last layout has stretched it.
  [[nodiscard]] Vec2 stretched(const Space& space, NodeId node) const;
  /// The children of a row or column end to end, with its padding.
  [[nodiscard]] Vec2 contents(const Space& space, NodeId layout) const;

  void stretch(NodeId node, int axis, double length) { stretches_[node] = {axis, length}; }
  void forget_stretches() { stretches_.clear(); }

 private:
  struct Stretch {
    int axis;
    double length;
  };

  // Both are only looked up, never walked, so their order cannot reach the game.
  std::unordered_map<NodeId, Stretch> stretches_;
  /// What the measuring that is under way has found. A group asks each child's size several times, which would
  /// multiply with every level.
  mutable std::unordered_map<NodeId, Vec2> measured_;
  mutable int depth_ = 0;
};

/// Whether its row or column places it: it is visible, and has no `anchor`.
bool is_in_flow(const NodeStore& nodes, NodeId child);
constexpr bool can_stretch(NodeKind kind) { return is_ui(kind) || kind == NodeKind::text; }
/// 0 for a row, and 1 for a column.
constexpr int main_axis(NodeKind layout) { return layout == NodeKind::row ? 0 : 1; }
/// The box that a child takes up, about its pivot, before it is scaled or stretched.
Box room_of(const Space& space, NodeId child);
double max_scroll(const Space& space, NodeId panel);

}  // namespace phame
