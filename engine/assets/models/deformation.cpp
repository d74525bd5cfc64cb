#include "assets/models/deformation.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace phame {
namespace {

void morph(const MorphTarget& target, float weight, std::vector<MeshVertex>& vertices) {
  for (std::size_t i = 0; i < target.positions.size(); ++i) vertices[i].position += target.positions[i] * weight;
  for (std::size_t i = 0; i < target.normals.size(); ++i) vertices[i].normal += target.normals[i] * weight;
}

void bend(std::span<const glm::dmat4> joints, std::span<const VertexJoints> moves, std::vector<MeshVertex>& vertices) {
  static thread_local std::vector<glm::mat4> matrices;
  matrices.assign(joints.begin(), joints.end());
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const auto& [used, weights] = moves[i];
    glm::mat4 mean = matrices[used[0]] * weights[0];
    for (std::size_t j = 1; j < used.size() && weights[j] > 0; ++j) mean += matrices[used[j]] * weights[j];
    MeshVertex& vertex = vertices[i];
    vertex.position = mean * glm::vec4(vertex.position, 1);
    vertex.normal = mean * glm::vec4(vertex.normal, 0);
  }
}

}  // namespace

bool Deformation::changes(const Primitive& primitive) const {
  return !joints.empty() ||
         std::ranges::any_of(weights.first(primitive.targets.size()), [](double weight) { return weight != 0; });
}

Bounds Deformation::bounds(const Primitive& primitive) const {
  Bounds reach{glm::dvec3(0), glm::dvec3(0)};
  for (std::size_t i = 0; i < primitive.targets.size(); ++i) {
    const glm::dvec3 one = primitive.targets[i].reach.min * weights[i];
    const glm::dvec3 other = primitive.targets[i].reach.max * weights[i];
    reach = {reach.min + glm::min(one, other), reach.max + glm::max(one, other)};
  }
  const auto morphed = [&reach](const Bounds& box) { return Bounds{box.min + reach.min, box.max + reach.max}; };
  if (joints.empty()) return morphed(primitive.mesh.bounds);
  // A vertex lies among the places to which its joints would each take it.
  Bounds all;
  for (std::size_t i = 0; i < primitive.joint_bounds.size(); ++i) {
    all.include(morphed(primitive.joint_bounds[i]).transformed(joints[i]));
  }
  return all;
}

void Deformation::apply(const Primitive& primitive, std::vector<MeshVertex>& vertices) const {
  vertices = primitive.mesh.vertices;
  for (std::size_t i = 0; i < primitive.targets.size(); ++i) {
    if (weights[i] != 0) morph(primitive.targets[i], static_cast<float>(weights[i]), vertices);
  }
  if (!joints.empty()) bend(joints, primitive.joints, vertices);
  for (MeshVertex& vertex : vertices) {
    const float square = glm::dot(vertex.normal, vertex.normal);
    vertex.normal = std::isnormal(square) ? vertex.normal * (1 / std::sqrt(square)) : unit_normal(vertex.normal);
  }
}

}  // namespace phame
