#include "world/bodies/body_frames.hpp"

#include <cmath>

namespace phame {
namespace {

Affine turn_by(double angle) {
  const Vec2 across = direction(angle);
  return {across, {-across.y, across.x}};
}

}  // namespace

bool BodyFrame::is_even() const {
  return stretch.x_axis.y == 0 && stretch.y_axis.x == 0 && std::abs(stretch.x_axis.x) == std::abs(stretch.y_axis.y);
}

Stance BodyFrame::stance_of(const Pose& pose, const Slot* look) const {
  return {stance.pivot + turned(stretch.apply(pose.position + anchor_point(look, box)), facing),
          stance.angle + sense() * pose.rotation};
}

BodyFrame BodyFrame::child(const Pose& pose, const Slot* look, const Box& child_box) const {
  Affine inherited{stretch.x_axis, stretch.y_axis};
  if (!is_even()) inherited = turn_by(-sense() * pose.rotation) * inherited * turn_by(pose.rotation);
  return {
      stance_of(pose, look), {1, 0}, inherited * pivot_transform(0, pose.scale, look, child_box), child_box, carrier};
}

Pose BodyFrame::pose_for(const Stance& wanted, const Slot* look) const {
  return {stretch.undo(turned_back(wanted.pivot - stance.pivot, facing)) - anchor_point(look, box),
          sense() * (wanted.angle - stance.angle)};
}

}  // namespace phame
