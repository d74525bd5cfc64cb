#include "assets/meshes/shapes.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "base/maths.hpp"

namespace phame {
namespace {

/// Adds a sheet of squares. Seen from its front, `u` runs right and `v` down, both from 0 to 1.
template <typename VertexAt>
void add_sheet(Mesh& mesh, int columns, int rows, VertexAt vertex_at) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      mesh.vertices.push_back(vertex_at(static_cast<double>(column) / columns, static_cast<double>(row) / rows));
    }
  }
  const auto add_triangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const auto meet = [&](auto i, auto j) { return mesh.vertices[i].position == mesh.vertices[j].position; };
    if (!meet(a, c) && !meet(b, c)) mesh.indices.insert(mesh.indices.end(), {a, b, c});
  };
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const std::uint32_t top = first + row * (columns + 1) + column;
      const std::uint32_t bottom = top + columns + 1;
      add_triangle(top, bottom, top + 1);
      add_triangle(top + 1, bottom, bottom + 1);
    }
  }
}

void add_face(Mesh& mesh, int segments, glm::dvec3 right, glm::dvec3 up, double from_centre) {
  const glm::dvec3 normal = glm::cross(right, up);
  add_sheet(mesh, segments, segments, [&](double u, double v) {
    return MeshVertex{normal * from_centre + right * (u - 0.5) + up * (0.5 - v), normal, {u, v}};
  });
}

constexpr glm::dvec3 x{1, 0, 0};
constexpr glm::dvec3 y{0, 1, 0};
constexpr glm::dvec3 z{0, 0, 1};

}  // namespace

Mesh box_mesh(int segments) {
  Mesh mesh;
  for (const glm::dvec3& right : {x, -z, -x, z}) add_face(mesh, segments, right, y, 0.5);
  for (const glm::dvec3& up : {-z, z}) add_face(mesh, segments, x, up, 0.5);
  mesh.measure();
  return mesh;
}

Mesh plane_mesh(int segments) {
  Mesh mesh;
  add_face(mesh, segments, x, -z, 0);
  mesh.measure();
  return mesh;
}

Mesh sphere_mesh(int segments) {
  Mesh mesh;
  const int columns = std::max(segments, 3);
  add_sheet(mesh, columns, (columns + 1) / 2, [](double u, double v) {
    // The poles and the seam close exactly, so that no ray slips through.
    const double ring = v == 1 ? 0 : maths::sin(v * maths::pi);
    const double around = u == 1 ? 0 : u * 2 * maths::pi;
    const glm::dvec3 normal{-ring * maths::sin(around), maths::cos(v * maths::pi), -ring * maths::cos(around)};
    return MeshVertex{normal * 0.5, normal, {u, v}};
  });
  mesh.bounds = {glm::dvec3(-0.5), glm::dvec3(0.5)};
  return mesh;
}

}  // namespace phame
