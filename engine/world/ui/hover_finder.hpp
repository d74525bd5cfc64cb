#pragma once

#include <vector>

#include "world/space/picking.hpp"

namespace phame {

struct World;

/// Finds the widget under the pointer in every tick, since anything may move it or cover it. It looks into a menu only
/// when that or the pointer has changed, and at the rest of the scene only while the pointer is over a widget. All that
/// it keeps can be worked out again.
class HoverFinder {
 public:
  /// For each new layout.
  void clear();
  /// An outermost row, column or widget that is shown, and has something to point at.
  void add_root(const NodeStore& nodes, NodeId root);
  [[nodiscard]] bool has_roots() const { return !holders_.empty(); }

  /// The widget or scroll bar, or 0. `was_on_one` makes it look in any case, as a second camera may be showing that.
  NodeId find(const World& world, bool was_on_one);

 private:
  /// The parent of some roots.
  struct Holder {
    NodeId node;
    std::vector<NodeId> roots = {};
    ScreenFrame frame = {};
    bool is_pointed_at = false;
  };

  std::vector<Holder> holders_;
  PickMemo memo_;
  Vec2 pointer_{0, 0};
  bool is_stale_ = true;
};

}  // namespace phame
