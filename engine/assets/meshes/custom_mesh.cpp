#include "assets/meshes/custom_mesh.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>
#include <numeric>

#include "schema/limits.hpp"

namespace phame {
namespace {

CheckedMesh refused(std::string_view list, std::string problem, std::optional<std::size_t> item = {}) {
  return {.mesh = {}, .problem = std::move(problem), .list = list, .item = item};
}

template <typename Vector>
CheckedMesh check_vectors(std::string_view list, const std::vector<Vector>& vectors, std::size_t positions) {
  if (!vectors.empty() && vectors.size() != positions) {
    return refused(list, fmt::format("'{}' needs one value for each of the {} positions, and has {}", list, positions,
                                     vectors.size()));
  }
  for (std::size_t i = 0; i < vectors.size(); ++i) {
    for (int axis = 0; axis < Vector::length(); ++axis) {
      if (std::abs(vectors[i][axis]) <= std::numeric_limits<float>::max()) continue;
      return refused(list, fmt::format("{}[{}] holds {}, which is out of range", list, i, vectors[i][axis]), i);
    }
  }
  return {};
}

CheckedMesh check_triangles(const MeshLists& lists) {
  const std::size_t count = lists.positions.size();
  const std::string_view list = lists.indices.empty() ? "positions" : "indices";
  const std::size_t corners = lists.indices.empty() ? count : lists.indices.size();
  if (count == 0) return refused("positions", "a geometry needs 'positions'");
  if (count > limits::mesh_vertices.most) {
    return refused("positions", fmt::format("more than {} vertices in one mesh", limits::mesh_vertices.most));
  }
  if (corners / 3 > limits::mesh_vertices.most) {
    return refused(list, fmt::format("more than {} triangles in one mesh", limits::mesh_vertices.most));
  }
  if (corners % 3 != 0) {
    return refused(list, fmt::format("'{}' needs three values for each triangle, and has {}", list, corners));
  }
  for (std::size_t i = 0; i < lists.indices.size(); ++i) {
    const double index = lists.indices[i];
    if (index >= 0 && index < static_cast<double>(count) && index == std::floor(index)) continue;
    return refused(list, fmt::format("indices[{}] is {}, and the positions are numbered 0 to {}", i, index, count - 1),
                   i);
  }
  return {};
}

}  // namespace

CheckedMesh custom_mesh(const MeshLists& lists) {
  const std::size_t count = lists.positions.size();
  for (const CheckedMesh& checked :
       {check_triangles(lists), check_vectors("positions", lists.positions, count),
        check_vectors("normals", lists.normals, count), check_vectors("uvs", lists.uvs, count)}) {
    if (!checked.problem.empty()) return checked;
  }
  CheckedMesh result;
  Mesh& mesh = result.mesh;
  mesh.vertices.resize(count);
  for (std::size_t i = 0; i < count; ++i) {
    mesh.vertices[i].position = lists.positions[i];
    if (!lists.normals.empty()) mesh.vertices[i].normal = unit_normal(lists.normals[i]);
    if (!lists.uvs.empty()) mesh.vertices[i].uv = lists.uvs[i];
  }
  mesh.indices.assign(lists.indices.begin(), lists.indices.end());
  if (mesh.indices.empty()) {
    mesh.indices.resize(count);
    std::iota(mesh.indices.begin(), mesh.indices.end(), 0U);
  }
  if (lists.normals.empty()) mesh.smooth_normals();
  mesh.measure();
  return result;
}

}  // namespace phame
