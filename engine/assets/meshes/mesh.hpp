#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "assets/meshes/bounds.hpp"

namespace phame {

/// Laid out as a vertex buffer takes it.
struct MeshVertex {
  glm::vec3 position{0};
  /// Of length 1.
  glm::vec3 normal{0, 1, 0};
  /// From the top-left of the picture.
  glm::vec2 uv{0};
  /// sRGB, not premultiplied.
  std::array<std::uint8_t, 4> color{255, 255, 255, 255};
};

/// Triangles whose front faces wind anticlockwise. Every number is finite, and every index names a vertex.
struct Mesh {
  std::vector<MeshVertex> vertices;
  /// Three for each triangle.
  std::vector<std::uint32_t> indices;
  Bounds bounds;

  /// Sets `bounds` from the vertices.
  void measure();
  /// Gives each vertex the mean normal of the triangles that share it, weighted by their areas.
  void smooth_normals();
};

/// `direction` at length 1. One of no length, or that is not finite, becomes straight up.
glm::vec3 unit_normal(const glm::dvec3& direction);

}  // namespace phame
