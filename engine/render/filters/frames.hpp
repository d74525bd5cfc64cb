#pragma once

#include "world/space/placement.hpp"
#include "world/space/space.hpp"

// Spaces, for drawing a part of the tree somewhere else.

namespace phame {

inline Affine scaling(Vec2 scale, Vec2 offset = Vec2(0)) { return {{scale.x, 0}, {0, scale.y}, offset}; }

inline Affine inverse_of(const Affine& transform) {
  const Affine linear{transform.x_axis, transform.y_axis};
  return {linear.undo({1, 0}), linear.undo({0, 1}), transform.undo({0, 0})};
}

/// The same space, on a surface that `transform` leads to from its own.
inline ScreenFrame seen_through(ScreenFrame frame, const Affine& transform) {
  frame.to_screen = transform * frame.to_screen;
  frame.carried_by_x = transform.apply_to_vector(frame.carried_by_x);
  frame.carried_by_y = transform.apply_to_vector(frame.carried_by_y);
  return frame;
}

/// The world that particles under a node live in, given the space of its children.
inline ScreenFrame world_around(const Space& space, NodeId node, ScreenFrame children) {
  NodeId world = node;
  while (world != 0 && space.nodes().kind(world) != NodeKind::camera) world = space.nodes().parent(world);
  children.to_screen = children.to_screen * inverse_of(space.stage_transform(node)) * space.stage_transform(world);
  return children;
}

}  // namespace phame
