#include "world/movement/map_body.hpp"

#include <utility>

#include "world/space/placement.hpp"

namespace phame {

MapBody::MapBody(const Space& space, NodeId map, NodeId node) {
  const NodeStore& nodes = space.nodes();
  const NodeId parent = nodes.parent(node);
  const Box map_box = space.box(map);
  from_parent_ = space.transform_between(parent, map);
  from_parent_.offset -= map_box.min;

  // All offsets go into the shape, so that the pivot is the position itself unless something is scaled or turned.
  Pose pose = read_pose(nodes, node);
  position_ = std::exchange(pose.position, {0, 0});
  const Affine own =
      local_transform(pose, nodes.look(node), space.box(node), parent == map ? map_box : space.box(parent));
  body_ = {from_parent_.apply_to_vector(position_), (from_parent_ * own).apply(space.local_hitbox(node))};
}

MovedBody MapBody::body() const {
  return {body_.pivot, {least(body_.shape.min, body_.shape.max - 4 * flush_tolerance), body_.shape.max}};
}

Vec2 MapBody::position_for(Vec2 pivot) const {
  if (from_parent_.x_axis == Vec2(1, 0) && from_parent_.y_axis == Vec2(0, 1)) return pivot;
  return position_ + Affine{from_parent_.x_axis, from_parent_.y_axis}.undo(pivot - body_.pivot);
}

}  // namespace phame
