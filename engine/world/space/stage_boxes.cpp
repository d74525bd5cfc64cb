#include "world/space/stage_boxes.hpp"

#include "world/space/placement.hpp"

namespace phame {

void StageBoxes::adapt_to(NodeId node) {
  const Slot* look = nodes_->look(node);
  if (nodes_->parent(node) != parent_) {
    parent_ = nodes_->parent(node);
    parent_transform_ = space_->stage_transform(parent_);
    parent_box_ = space_->box(parent_);
    look_id_ = no_look;
  }
  if (nodes_->look_id(node) != look_id_) {
    anchor_ = anchor_point(look, parent_box_);
    box_ = space_->box(node);
    hitbox_ = space_->local_hitbox(node);
    look_id_ = space_->hitbox_follows_children(node) ? no_look : nodes_->look_id(node);
  }
  last_rotation_ = rotation_[node];
  last_scale_x_ = scale_x_[node];
  last_scale_y_ = scale_y_[node];
  const Affine parent_axes{parent_transform_.x_axis, parent_transform_.y_axis};
  const Vec2 scale{last_scale_x_.number, last_scale_y_.number};
  about_pivot_ = (parent_axes * pivot_transform(last_rotation_.number, scale, look, box_)).apply(hitbox_);
}

}  // namespace phame
