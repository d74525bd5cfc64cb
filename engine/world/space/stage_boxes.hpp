#pragma once

#include <cstdint>

#include "world/space/space.hpp"

namespace phame {

/// Where a node lies in stage space.
struct Placed {
  Box box;
  Vec2 pivot{0, 0};
};

/// Places one node after another in stage space. Nodes in a row often differ only in position, so it keeps the rest
/// from the last one; no node may change while it is in use.
class StageBoxes {
 public:
  explicit StageBoxes(const Space& space)
      : space_(&space),
        nodes_(&space.nodes()),
        x_(nodes_->column(Column::x)),
        y_(nodes_->column(Column::y)),
        rotation_(nodes_->column(Column::rotation)),
        scale_x_(nodes_->column(Column::scale_x)),
        scale_y_(nodes_->column(Column::scale_y)) {}

  Placed place(NodeId node) {
    const std::uint64_t difference = (nodes_->look_id(node) ^ look_id_) | (nodes_->parent(node) ^ parent_) |
                                     (rotation_[node].bits() ^ last_rotation_.bits()) |
                                     (scale_x_[node].bits() ^ last_scale_x_.bits()) |
                                     (scale_y_[node].bits() ^ last_scale_y_.bits());
    if (difference != 0) [[unlikely]] {
      adapt_to(node);
    }
    const Vec2 pivot = parent_transform_.apply(Vec2{x_[node].number, y_[node].number} + anchor_);
    return {about_pivot_.moved(pivot), pivot};
  }

 private:
  static constexpr std::uint32_t no_look = ~0U;

  void adapt_to(NodeId node);

  const Space* space_;
  const NodeStore* nodes_;
  const Slot* x_;
  const Slot* y_;
  const Slot* rotation_;
  const Slot* scale_x_;
  const Slot* scale_y_;

  NodeId parent_ = 0;
  Affine parent_transform_;
  Box parent_box_;

  std::uint32_t look_id_ = no_look;
  Vec2 anchor_{0, 0};
  Box box_;
  Box hitbox_;

  Slot last_rotation_;
  Slot last_scale_x_;
  Slot last_scale_y_;
  Box about_pivot_;
};

}  // namespace phame
