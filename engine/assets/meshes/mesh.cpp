#include "assets/meshes/mesh.hpp"

#include <cmath>
#include <glm/geometric.hpp>

namespace phame {

void Mesh::measure() {
  bounds = {};
  for (const MeshVertex& vertex : vertices) bounds.include(glm::dvec3(vertex.position));
}

void Mesh::smooth_normals() {
  std::vector<glm::dvec3> sums(vertices.size(), glm::dvec3(0));
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    const auto corner = [&](std::size_t i) { return glm::dvec3(vertices[indices[first + i]].position); };
    const glm::dvec3 across = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    for (std::size_t i = 0; i < 3; ++i) sums[indices[first + i]] += across;
  }
  for (std::size_t i = 0; i < vertices.size(); ++i) vertices[i].normal = unit_normal(sums[i]);
}

glm::vec3 unit_normal(const glm::dvec3& direction) {
  const double length = glm::length(direction);
  return length > 0 && std::isfinite(length) ? glm::vec3(direction / length) : glm::vec3(0, 1, 0);
}

}  // namespace phame
