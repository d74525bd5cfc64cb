#include "world/solids/space3d.hpp"

#include <algorithm>
#include <glm/matrix.hpp>

#include "assets/meshes/shapes.hpp"

namespace phame {
namespace {

constexpr int geometry_at = look_offset(NodeKind::mesh, "geometry");
constexpr int size_at = look_offset(NodeKind::mesh, "size");

bool is_sphere(const Slot* look) { return look[geometry_at].number == static_cast<int>(Shape::sphere); }
bool is_shape(const Slot* look) { return look[geometry_at].number < shape_names.size(); }

}  // namespace

NodeId Space3d::scene_of(NodeId node) const {
  for (; is_3d(nodes_->kind(node)); node = nodes_->parent(node)) nodes_->effort().add(1);
  return node;
}

Matrix Space3d::transform(NodeId node) const {
  if (!is_3d(nodes_->kind(node))) return Matrix(1);
  nodes_->effort().add(Effort::placing_3d);
  const Matrix local = local_transform(read_pose3d(*nodes_, node));
  const NodeId parent = nodes_->parent(node);
  return is_3d(nodes_->kind(parent)) ? transform(parent) * local : local;
}

glm::dmat3 Space3d::orientation(NodeId node) const {
  if (!is_3d(nodes_->kind(node))) return glm::dmat3(1);
  nodes_->effort().add(Effort::placing_3d);
  return orientation(nodes_->parent(node)) * rotation_matrix(read_columns(*nodes_, Column::rotation_x, node));
}

Vec3 Space3d::position(NodeId node) const {
  return apply(transform(nodes_->parent(node)), read_columns(*nodes_, Column::x, node));
}

Vec3 Space3d::rotation_to_face(NodeId node, const Vec3& point) const {
  const Vec3 way = glm::transpose(orientation(nodes_->parent(node))) * (point - position(node));
  const Vec3 now = read_columns(*nodes_, Column::rotation_x, node);
  if (way == Vec3(0)) return now;
  const double level = std::sqrt(way.x * way.x + way.z * way.z);
  // Adding 0 makes 0 of -0.
  return {maths::atan2(way.y, level) + 0.0, level == 0 ? now.y : maths::atan2(0 - way.x, -way.z), 0};
}

Bounds Space3d::bounds(NodeId node, const Matrix& to_scene) const {
  const Bounds shown = shown_bounds(node, to_scene);
  return shown.empty() ? Bounds{to_scene[3], to_scene[3]} : shown;
}

Bounds Space3d::shown_bounds(NodeId node, const Matrix& to_scene) const {
  if (nodes_->kind(node) == NodeKind::mesh) return mesh_bounds(nodes_->look(node), to_scene);
  Bounds all;
  if (!bounds_follow_children(node)) return all;
  if (nodes_->kind(node) == NodeKind::model_part) all = models_.bounds(node, to_scene);
  for (const NodeId child : nodes_->children(node, 2 * Effort::placing_3d)) {
    // What a model carries is no more a part of it than a mesh's children are.
    if (child == 0 || (is_of_model(nodes_->kind(node)) && nodes_->kind(child) != NodeKind::model_part)) continue;
    all.include(shown_bounds(child, to_scene * local_transform(read_pose3d(*nodes_, child))));
  }
  return all;
}

Bounds Space3d::mesh_bounds(const Slot* look, const Matrix& to_scene) const {
  const Fit fitted = fit(look);
  if (is_sphere(look)) {
    // A ball's box does not grow as it rolls.
    Vec3 squares{0};
    for (int axis = 0; axis < 3; ++axis) {
      const Vec3 radius = Vec3(to_scene[axis]) * (fitted.scale[axis] / 2);
      squares += radius * radius;
    }
    return {Vec3(to_scene[3]) - glm::sqrt(squares), Vec3(to_scene[3]) + glm::sqrt(squares)};
  }
  const Bounds own = geometries_.bounds(look[geometry_at]);
  // A negative size swaps the corners, which `transformed` would take for an empty box.
  const Vec3 one = own.min * fitted.scale + fitted.offset;
  const Vec3 other = own.max * fitted.scale + fitted.offset;
  return Bounds{glm::min(one, other), glm::max(one, other)}.transformed(to_scene);
}

const std::shared_ptr<const Mesh>& Space3d::mesh(const Slot* look) const {
  return geometries_.mesh(look[geometry_at], segments(look));
}

Fit Space3d::fit(const Slot* look) const {
  if (look[size_at].is(Tag::unset)) return {};
  Fit fitted{read_vec3(look + size_at)};
  if (is_shape(look)) {
    if (look[geometry_at].number == static_cast<int>(Shape::plane)) fitted.scale.y = 1;
    return fitted;
  }
  const Bounds own = geometries_.bounds(look[geometry_at]);
  for (int axis = 0; axis < 3; ++axis) {
    const double extent = own.size()[axis];
    fitted.scale[axis] = extent > 0 ? fitted.scale[axis] / extent : 1;
  }
  fitted.offset = -own.centre() * fitted.scale;
  return fitted;
}

Vec3 Space3d::size(const Slot* look) const {
  return look[size_at].is(Tag::unset) ? geometries_.bounds(look[geometry_at]).size() : read_vec3(look + size_at);
}

int Space3d::segments(const Slot* look) {
  constexpr int smooth_sphere = 48;
  const Slot given = look[look_offset(NodeKind::mesh, "segments")];
  if (given.is_marker()) return is_sphere(look) ? smooth_sphere : 1;
  return given.number >= 1 ? static_cast<int>(std::min<double>(given.number, max_segments)) : 1;
}

NodeId Space3d::camera(NodeId scene) const {
  const Slot named = nodes_->look(scene)[look_offset(NodeKind::scene3d, "camera")];
  const bool serves = named.is(Tag::node) && nodes_->on_stage(named.index()) && scene_of(named.index()) == scene;
  return serves ? named.index() : first_camera(scene);
}

NodeId Space3d::first_camera(NodeId node) const {
  for (const NodeId child : nodes_->children(node)) {
    nodes_->effort().add(1);
    if (nodes_->kind(child) == NodeKind::camera3d) return child;
    if (!nodes_->has_children(child)) continue;
    if (const NodeId found = first_camera(child)) return found;
  }
  return 0;
}

Lens Space3d::lens(NodeId scene) const {
  const NodeId node = camera(scene);
  return node == 0 ? Lens() : Lens(nodes_->look(node), transform(node));
}

}  // namespace phame
