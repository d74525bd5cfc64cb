#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assets/meshes/mesh.hpp"

namespace phame {

/// `geometry: {positions, normals, uvs, indices}`, as its author wrote it.
struct MeshLists {
  std::vector<glm::dvec3> positions;
  /// If there are none, they are worked out: smooth where triangles share vertices.
  std::vector<glm::dvec3> normals;
  /// May be empty.
  std::vector<glm::dvec2> uvs;
  /// If there are none, each three positions are a triangle.
  std::vector<double> indices;
};

struct CheckedMesh {
  Mesh mesh;
  /// Empty on success, else a whole message.
  std::string problem;
  /// The list at fault, by its key, and the item of it if it is just one.
  std::string_view list;
  std::optional<std::size_t> item;
};

CheckedMesh custom_mesh(const MeshLists& lists);

}  // namespace phame
