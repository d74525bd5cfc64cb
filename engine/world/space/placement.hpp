#pragma once

#include <cmath>

#include "base/maths.hpp"
#include "world/nodes/node_store.hpp"
#include "world/space/affine.hpp"

// The rules that place a node, as pure functions: the simulation calls them with the values of this tick, and drawing
// with values between two ticks. A node's local space has its pivot at zero, and is the one that its children are in.

namespace phame {

/// The part of a node's placement that lies in columns.
struct Pose {
  Vec2 position{0, 0};
  double rotation = 0;
  Vec2 scale{1, 1};
};

inline Pose read_pose(const NodeStore& nodes, NodeId node) {
  return {{nodes.get(Column::x, node), nodes.get(Column::y, node)},
          nodes.get(Column::rotation, node),
          {nodes.get(Column::scale_x, node), nodes.get(Column::scale_y, node)}};
}

/// An optional vec2, with `derived` standing in for each half that has not been given.
inline Vec2 given_or(const Slot* slots, Vec2 derived) {
  return {slots[0].is(Tag::unset) ? derived.x : slots[0].number, slots[1].is(Tag::unset) ? derived.y : slots[1].number};
}
inline bool wholly_given(const Slot* slots) { return !slots[0].is(Tag::unset) && !slots[1].is(Tag::unset); }

/// A node's box in its local space. `min` is its top left, even if the size is negative.
inline Box local_box(const Slot* look, Vec2 size) {
  const Vec2 top_left = Vec2{0, 0} - read_vec2(look + look_offset("origin")) * size;
  return {top_left, top_left + size};
}

/// The point of the parent's local space from which a node's position counts.
inline Vec2 anchor_point(const Slot* look, const Box& parent_box) {
  const Slot* anchor = look + look_offset("anchor");
  const Vec2 point = parent_box.min + given_or(anchor, {0, 0}) * parent_box.size();
  return {anchor[0].is(Tag::unset) ? 0 : point.x, anchor[1].is(Tag::unset) ? 0 : point.y};
}

/// The unit vector at an angle clockwise from the x axis.
inline Vec2 direction(double angle) { return angle == 0 ? Vec2{1, 0} : Vec2{maths::cos(angle), maths::sin(angle)}; }

/// Flips a node within its `local_box`, then scales, skews and turns it about its pivot, which stays at zero.
inline Affine pivot_transform(double rotation, Vec2 scale, const Slot* look, const Box& box) {
  const double skew_x = look[look_offset("skew_x")].number;
  const double skew_y = look[look_offset("skew_y")].number;
  const Vec2 across = direction(rotation + skew_y);
  const Vec2 lean = skew_x == skew_y ? across : direction(rotation + skew_x);
  Affine transform{across * scale.x, Vec2{-lean.y, lean.x} * scale.y};
  if (look[look_offset("flip_x")].flag()) {
    transform.offset += transform.x_axis * (box.min.x + box.max.x);
    transform.x_axis = -transform.x_axis;
  }
  if (look[look_offset("flip_y")].flag()) {
    transform.offset += transform.y_axis * (box.min.y + box.max.y);
    transform.y_axis = -transform.y_axis;
  }
  return transform;
}

/// From a node's local space to its parent's. Both boxes are `local_box`es.
inline Affine local_transform(const Pose& pose, const Slot* look, const Box& box, const Box& parent_box) {
  Affine transform = pivot_transform(pose.rotation, pose.scale, look, box);
  transform.offset += pose.position + anchor_point(look, parent_box);
  return transform;
}

/// An edge moves to the nearest pixel boundary by `floor(edge + this)`. It is a little off a half, where edges often
/// lie, so that rounding errors cannot send two that coincide different ways.
inline constexpr double snap_bias = 0.507;

inline Vec2 nearest_pixel(Vec2 point) { return {std::floor(point.x + snap_bias), std::floor(point.y + snap_bias)}; }

struct CameraPose {
  Vec2 look_at{0, 0};
  double zoom = 1;
  double angle = 0;
  /// For drawing: see `Cameras::steady_lead`.
  Vec2 lead{0, 0};
};

/// From a camera's world to its local space, where `box` is its `local_box`.
inline Affine camera_transform(const CameraPose& camera, const Box& box) {
  const Vec2 across = direction(-camera.angle) * camera.zoom;
  Affine transform{across, {-across.y, across.x}};
  transform.offset = box.centre() - transform.apply_to_vector(camera.look_at);
  return transform;
}

/// A local space as the screen shows it, cameras and parallax included. A walk down the tree starts from
/// `ScreenFrame{}`, and takes `child` for each node and then, for a camera's children, `through_camera`.
struct ScreenFrame {
  Affine to_screen;
  /// The `local_box` of the node whose space it is.
  Box box;
  /// How far the nearest camera's travel along its world's x and y has carried this space over the screen.
  Vec2 carried_by_x{0, 0};
  Vec2 carried_by_y{0, 0};
  /// Scrolling is by whole pixels of the screen.
  bool snaps = false;

  bool operator==(const ScreenFrame&) const = default;

  /// What a child's `parallax` adds to its place on the screen.
  [[nodiscard]] Vec2 parallax_offset(Vec2 parallax) const {
    const Vec2 offset = carried_by_x * (parallax.x - 1) + carried_by_y * (parallax.y - 1);
    return snaps ? nearest_pixel(offset) : offset;
  }

  [[nodiscard]] ScreenFrame child(const Pose& pose, const Slot* look, Vec2 size) const {
    const Box child_box = local_box(look, size);
    const Vec2 parallax = read_vec2(look + look_offset("parallax"));
    Affine transform = to_screen * local_transform(pose, look, child_box, box);
    transform.offset += parallax_offset(parallax);
    return {transform, child_box, carried_by_x * parallax.x, carried_by_y * parallax.y, snaps};
  }

  /// The world of the camera whose frame this is.
  [[nodiscard]] ScreenFrame through_camera(CameraPose camera) const {
    Affine world = to_screen * camera_transform(camera, box);
    if (snaps) {
      // The world moves by whole pixels, so that all in it is rounded alike from frame to frame. Rounding the lead
      // apart from the rest keeps the followed node on one pixel too.
      const Vec2 lead = world.apply_to_vector(camera.lead);
      const Vec2 snapped = nearest_pixel(lead) - nearest_pixel(lead - world.offset);
      camera.look_at += Affine{world.x_axis, world.y_axis}.undo(world.offset - snapped);
      world.offset = snapped;
    }
    const Vec2 carried = box.centre() - camera.look_at;
    return {world, box, world.x_axis * carried.x, world.y_axis * carried.y, snaps};
  }
};

}  // namespace phame
