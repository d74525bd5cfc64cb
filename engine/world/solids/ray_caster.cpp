#include "world/solids/ray_caster.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace phame {
namespace {

/// Fewer are tried faster than a tree is searched.
constexpr std::size_t few_triangles = 64;
/// Building a tree costs about as much as trying every triangle this many times.
constexpr int searches_per_build = 4;

std::array<Vec3, 3> corners_of(const Mesh& mesh, std::span<const MeshVertex> vertices, std::size_t triangle) {
  const std::uint32_t* index = &mesh.indices[triangle * 3];
  return {vertices[index[0]].position, vertices[index[1]].position, vertices[index[2]].position};
}

}  // namespace

RayHit RayCaster::first_hit(NodeId scene, const Ray& ray) {
  ray_ = ray;
  hit_ = {.t = ray.far};
  try_children({.node = scene});
  return hit_;
}

void RayCaster::try_children(const Place& parent) {
  const std::optional<Ray> in_parent = ray_.before(parent.to_scene);
  if (!in_parent) return;
  const NodeKind parent_kind = nodes_->kind(parent.node);
  for (const NodeId node : nodes_->children(parent.node, Effort::placing_3d)) {
    if (node == 0) continue;
    const Slot* look = nodes_->look(node);
    if (!look[look_offset("visible")].flag() || !look[look_offset("touchable")].flag()) continue;
    const NodeKind kind = nodes_->kind(node);
    const bool shows = kind == NodeKind::model_part || (kind == NodeKind::mesh && may_reach(node, *in_parent));
    if (!shows && !nodes_->has_children(node)) continue;
    const bool within_model = kind == NodeKind::model_part && is_of_model(parent_kind);
    const Place place{node, within_model ? parent.whole : node,
                      parent.to_scene * local_transform(read_pose3d(*nodes_, node))};
    if (shows && kind == NodeKind::mesh) try_mesh(place);
    if (kind == NodeKind::model_part) try_part(place);
    if (nodes_->has_children(node)) try_children(place);
  }
}

/// However it is turned, so that most meshes cost no sine.
bool RayCaster::may_reach(NodeId mesh, const Ray& in_parent) const {
  const Bounds own = space_->mesh_bounds(nodes_->look(mesh), Matrix(1));
  const double radius = glm::length(glm::max(-own.min, own.max) * read_columns(*nodes_, Column::scale_x, mesh));
  const Vec3 pivot = read_columns(*nodes_, Column::x, mesh);
  return in_parent.may_meet({pivot - radius, pivot + radius});
}

void RayCaster::try_mesh(const Place& place) {
  const Slot* look = nodes_->look(place.node);
  const Fit fit = space_->fit(look);
  // A box may be given no thickness, and is then seen as a plane.
  const Vec3 scale = glm::mix(fit.scale, Vec3(1e-9), glm::equal(fit.scale, Vec3(0)));
  const Place fitted{place.node, place.whole, glm::scale(glm::translate(place.to_scene, fit.offset), scale)};
  const std::optional<Ray> ray = ray_.before(fitted.to_scene);
  const std::shared_ptr<const Mesh>& mesh = space_->mesh(look);
  if (!ray || !ray->may_meet(mesh->bounds)) return;
  try_triangles(fitted, *ray, mesh, {},
                look[look_offset(NodeKind::mesh, "double_sided")].flag() ? Faces::both : Faces::front);
}

void RayCaster::try_part(const Place& place) {
  const ShownPart shown = space_->models().shown(place.node);
  if (shown.pieces.empty()) return;
  space_->models().place_joints(place.node, joints_);
  for (const ModelPiece& piece : shown.pieces) {
    const Primitive& primitive = shown.primitive(piece);
    const Deformation deformation = shown.deformation(piece, joints_);
    const std::optional<Ray> ray = ray_.before(place.to_scene);
    if (!ray || !ray->may_meet(deformation.bounds(primitive))) continue;
    deformed_.clear();
    if (deformation.changes(primitive)) deformation.apply(primitive, deformed_);
    nodes_->effort().add(deformed_.size() * Effort::placing_3d);
    try_triangles(place, *ray, shown.mesh(piece), deformed_,
                  shown.material(piece).double_sided ? Faces::both : Faces::front);
  }
}

void RayCaster::try_triangles(const Place& place, Ray ray, const std::shared_ptr<const Mesh>& mesh,
                              std::span<const MeshVertex> vertices, Faces faces) {
  const BoundsTree* tree = vertices.empty() ? tree_of(mesh) : nullptr;
  if (vertices.empty()) vertices = mesh->vertices;
  std::optional<std::size_t> nearest;
  const auto try_triangle = [&](std::size_t triangle) {
    const std::optional<double> t = ray.meets(corners_of(*mesh, vertices, triangle), faces);
    if (!t || (*t == ray.far && nearest && *nearest < triangle)) return;
    ray.far = *t;
    nearest = triangle;
  };
  if (tree != nullptr) {
    const std::size_t tried = tree->where([&ray](const Bounds& box) { return ray.may_meet(box); }, try_triangle);
    nodes_->effort().add(tried * Effort::triangle);
  } else {
    nodes_->effort().add(mesh->indices.size() / 3 * Effort::triangle);
    for (std::size_t triangle = 0; triangle < mesh->indices.size() / 3; ++triangle) try_triangle(triangle);
  }
  if (!nearest || (hit_.node != 0 && ray.far == ray_.far)) return;
  const auto [a, b, c] = corners_of(*mesh, vertices, *nearest);
  const glm::dmat3 axes(place.to_scene);
  const Vec3 normal = direction_or(glm::cross(axes * (b - a), axes * (c - a)), -ray_.direction);
  ray_.far = ray.far;
  hit_ = {place.whole, place.node, ray.far, glm::dot(normal, ray_.direction) > 0 ? -normal : normal};
}

const BoundsTree* RayCaster::tree_of(const std::shared_ptr<const Mesh>& mesh) {
  const std::size_t triangles = mesh->indices.size() / 3;
  if (triangles <= few_triangles) return nullptr;
  if (indexes_.size() >= tidy_at_) {
    std::erase_if(indexes_, [](const auto& entry) { return entry.second.mesh.expired(); });
    tidy_at_ = indexes_.size() * 2 + 16;
  }
  Index& index = indexes_[mesh.get()];
  if (index.mesh.expired()) index = {.mesh = mesh};
  if (index.tree.size() != 0) return &index.tree;
  if (++index.searches < searches_per_build) return nullptr;
  std::vector<Bounds> boxes(triangles);
  for (std::size_t triangle = 0; triangle < triangles; ++triangle) {
    for (const Vec3& corner : corners_of(*mesh, mesh->vertices, triangle)) boxes[triangle].include(corner);
  }
  index.tree.build(boxes);
  return &index.tree;
}

}  // namespace phame
