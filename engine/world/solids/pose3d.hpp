#pragma once

#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>

#include "base/maths.hpp"
#include "world/nodes/node_store.hpp"

namespace phame {

using Vec3 = glm::dvec3;
using Matrix = glm::dmat4;

inline Vec3 read_vec3(const Slot* slots) { return {slots[0].number, slots[1].number, slots[2].number}; }
inline Vec3 apply(const Matrix& matrix, const Vec3& point) { return {matrix * glm::dvec4(point, 1)}; }

/// `vector` at length 1, or `otherwise` if it has no direction.
inline Vec3 direction_or(const Vec3& vector, const Vec3& otherwise) {
  const double length = glm::length(vector);
  return length > 0 && std::isfinite(length) ? vector / length : otherwise;
}

/// The part of a 3D node's placement that lies in columns.
struct Pose3d {
  Vec3 position{0};
  Vec3 rotation{0};
  Vec3 scale{1};
};

/// The three columns from `first` on.
inline Vec3 read_columns(const NodeStore& nodes, Column first, NodeId node) {
  const auto get = [&](int i) { return nodes.get(static_cast<Column>(static_cast<int>(first) + i), node); };
  return {get(0), get(1), get(2)};
}

inline Pose3d read_pose3d(const NodeStore& nodes, NodeId node) {
  return {read_columns(nodes, Column::x, node), read_columns(nodes, Column::rotation_x, node),
          read_columns(nodes, Column::scale_x, node)};
}

/// Ry·Rx·Rz, from the sines and cosines of the three angles.
template <typename Number>
glm::mat<3, 3, Number> rotation_matrix(const glm::vec<3, Number>& s, const glm::vec<3, Number>& c) {
  return {{c.y * c.z + s.y * s.x * s.z, c.x * s.z, c.y * s.x * s.z - s.y * c.z},
          {s.y * s.x * c.z - c.y * s.z, c.x * c.z, s.y * s.z + c.y * s.x * c.z},
          {s.y * c.x, -s.x, c.y * c.x}};
}

inline glm::dmat3 rotation_matrix(const Vec3& angles) {
  Vec3 sines{0};
  Vec3 cosines{1};
  for (int axis = 0; axis < 3; ++axis) {
    if (angles[axis] == 0) continue;
    sines[axis] = maths::sin(angles[axis]);
    cosines[axis] = maths::cos(angles[axis]);
  }
  return rotation_matrix(sines, cosines);
}

/// From a node's space to its parent's.
inline Matrix local_transform(const Pose3d& pose) {
  const glm::dmat3 turn = rotation_matrix(pose.rotation);
  return {{turn[0] * pose.scale.x, 0}, {turn[1] * pose.scale.y, 0}, {turn[2] * pose.scale.z, 0}, {pose.position, 1}};
}

}  // namespace phame
