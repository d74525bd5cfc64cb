#include "assets/models/gltf_primitive.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "assets/models/gltf_numbers.hpp"

namespace phame {
namespace {

using Numbers = GltfPrimitive::Numbers;
using Indices = std::vector<std::uint32_t>;

glm::vec3 vec3_at(Numbers numbers, std::size_t i) { return {numbers[i * 3], numbers[i * 3 + 1], numbers[i * 3 + 2]}; }

Indices triangle_corners(ModelSource& source, const GltfPrimitive& given) {
  const std::size_t count = given.indices.empty() ? given.positions.size() / 3 : given.indices.size();
  const bool separate = given.mode == GltfPrimitive::Mode::triangles;
  const std::size_t triangles = separate ? count / 3 : std::max<std::size_t>(count, 2) - 2;
  source.spend(triangles, 3 * sizeof(std::uint32_t));
  Indices corners;
  corners.reserve(triangles * 3);
  const auto add = [&](std::initializer_list<std::size_t> places) {
    for (const std::size_t i : places) {
      corners.push_back(given.indices.empty() ? i : static_cast<std::uint32_t>(given.indices[i]));
    }
  };
  for (std::size_t i = 0; i < triangles; ++i) {
    switch (given.mode) {
      case GltfPrimitive::Mode::triangles: add({i * 3, i * 3 + 1, i * 3 + 2}); break;
      case GltfPrimitive::Mode::strip: add({i, i + 1 + i % 2, i + 2 - i % 2}); break;
      case GltfPrimitive::Mode::fan: add({i + 1, i + 2, 0}); break;
    }
  }
  return corners;
}

/// Gives the vertices that `corners` use, and numbers the corners by their places in that.
Indices take_vertices(ModelSource& source, Indices& corners, bool shared) {
  Indices used;
  if (!shared) {
    used = corners;
    std::iota(corners.begin(), corners.end(), 0U);
    return used;
  }
  const auto [first, last] = std::ranges::minmax(corners);
  // This is only borrowed, but filling it takes time, which the limit bounds too.
  source.spend(last - first, 1);
  Indices places(last - first + 1, ModelPart::none);
  for (std::uint32_t& corner : corners) {
    std::uint32_t& place = places[corner - first];
    if (place == ModelPart::none) {
      place = used.size();
      used.push_back(corner);
    }
    corner = place;
  }
  return used;
}

MeshVertex vertex_at(const GltfPrimitive& given, std::size_t color_width, std::size_t i) {
  MeshVertex vertex{.position = vec3_at(given.positions, i)};
  if (!given.normals.empty()) vertex.normal = unit_normal(vec3_at(given.normals, i));
  if (!given.uvs.empty()) vertex.uv = {given.uvs[i * 2], given.uvs[i * 2 + 1]};
  for (std::size_t channel = 0; channel < color_width; ++channel) {
    const float value = given.colors[i * color_width + channel];
    vertex.color[channel] = channel < 3 ? srgb_byte_of_linear(value) : std::lround(std::clamp(value, 0.0F, 1.0F) * 255);
  }
  return vertex;
}

/// The four that count most.
VertexJoints joints_at(const GltfPrimitive& given, std::size_t vertex) {
  VertexJoints kept{.weights = {}};
  for (const auto& [joints, weights] : given.influences) {
    for (std::size_t i = vertex * 4; i < vertex * 4 + 4; ++i) {
      float weight = weights[i];
      auto joint = static_cast<std::uint16_t>(std::clamp(joints[i], 0.0F, 65535.0F));
      for (std::size_t place = 0; place < 4; ++place) {
        if (weight <= kept.weights[place]) continue;
        std::swap(weight, kept.weights[place]);
        std::swap(joint, kept.joints[place]);
      }
    }
  }
  const double sum = std::accumulate(kept.weights.begin(), kept.weights.end(), 0.0);
  if (sum == 0) return {};
  for (float& weight : kept.weights) weight = static_cast<float>(weight / sum);
  return kept;
}

void add_joints(Primitive& primitive, const GltfPrimitive& given, const Indices& used) {
  primitive.joints.reserve(used.size());
  for (std::size_t i = 0; i < used.size(); ++i) {
    const VertexJoints& moved = primitive.joints.emplace_back(joints_at(given, used[i]));
    for (std::size_t place = 0; place < 4 && moved.weights[place] > 0; ++place) {
      const std::size_t joint = moved.joints[place];
      if (joint >= primitive.joint_bounds.size()) primitive.joint_bounds.resize(joint + 1);
      primitive.joint_bounds[joint].include(glm::dvec3(primitive.mesh.vertices[i].position));
    }
  }
}

std::vector<glm::vec3> gathered(ModelSource& source, Numbers numbers, const Indices& used) {
  std::vector<glm::vec3> vectors;
  if (numbers.empty()) return vectors;
  source.spend(used.size(), sizeof(glm::vec3));
  vectors.reserve(used.size());
  for (const std::uint32_t i : used) vectors.push_back(vec3_at(numbers, i));
  return vectors;
}

/// How a target turns the faces of a flat mesh, to which the file gives no normals.
std::vector<glm::vec3> turned_faces(ModelSource& source, Mesh mesh, const std::vector<glm::vec3>& moves) {
  source.spend(moves.size(), sizeof(glm::vec3));
  std::vector<glm::vec3> turns(moves.size());
  for (std::size_t i = 0; i < moves.size(); ++i) {
    turns[i] = -mesh.vertices[i].normal;
    mesh.vertices[i].position += moves[i];
  }
  mesh.smooth_normals();
  for (std::size_t i = 0; i < moves.size(); ++i) turns[i] += mesh.vertices[i].normal;
  return turns;
}

}  // namespace

Primitive build_primitive(ModelSource& source, const GltfPrimitive& given) {
  Primitive primitive;
  Mesh& mesh = primitive.mesh;
  mesh.indices = triangle_corners(source, given);
  if (mesh.indices.empty()) return primitive;
  const bool flat = given.normals.empty();
  const Indices used = take_vertices(source, mesh.indices, !flat);
  source.spend(used.size(), sizeof(MeshVertex) + (given.influences.empty() ? 0 : sizeof(VertexJoints)));
  const std::size_t color_width = given.colors.size() / (given.positions.size() / 3);
  mesh.vertices.reserve(used.size());
  for (const std::uint32_t i : used) mesh.vertices.push_back(vertex_at(given, color_width, i));
  if (flat) mesh.smooth_normals();
  mesh.measure();
  if (!given.influences.empty()) add_joints(primitive, given, used);
  source.spend(primitive.joint_bounds.size(), sizeof(Bounds));
  for (const GltfPrimitive::Target& listed : given.targets) {
    MorphTarget& target = primitive.targets.emplace_back();
    target.positions = gathered(source, listed.positions, used);
    if (!flat) target.normals = gathered(source, listed.normals, used);
    if (flat && !target.positions.empty()) target.normals = turned_faces(source, mesh, target.positions);
    if (target.positions.empty()) target.reach.include(glm::dvec3(0));
    for (const glm::vec3& move : target.positions) target.reach.include(glm::dvec3(move));
  }
  return primitive;
}

}  // namespace phame
