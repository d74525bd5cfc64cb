#pragma once

#include <array>
#include <cstdint>
#include <glm/ext/quaternion_double.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assets/meshes/material.hpp"
#include "assets/meshes/mesh.hpp"

namespace phame {

/// Where a part lies in its parent: scaled, then turned, then moved.
struct PartPose {
  glm::dvec3 position{0};
  glm::dquat rotation{1, 0, 0, 0};
  glm::dvec3 scale{1};

  /// The pose that has this matrix, less any shear.
  static PartPose of(const glm::dmat4& matrix);
};

/// The joints that move a vertex, by their places in the skin. The weights add up to 1, and the greatest is first.
struct VertexJoints {
  std::array<std::uint16_t, 4> joints{};
  std::array<float, 4> weights{1, 0, 0, 0};
};

/// What is added to each vertex, times the target's weight. Either list may be empty.
struct MorphTarget {
  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;
  /// Around `positions`, or just zero.
  Bounds reach;
};

/// Triangles of one material.
struct Primitive {
  Mesh mesh;
  std::uint32_t material = 0;
  /// One for each vertex, or none.
  std::vector<VertexJoints> joints;
  /// For each joint up to the last that it uses, the box round the vertices that the joint moves.
  std::vector<Bounds> joint_bounds;
  std::vector<MorphTarget> targets;
};

struct ModelPart {
  static constexpr std::uint32_t none = 0xffffffff;

  std::string name;
  /// An earlier part.
  std::uint32_t parent = none;
  PartPose rest;
  /// Where the weights of its morph targets lie in `Model::weights`.
  std::uint32_t first_weight = 0;
  std::uint32_t weight_count = 0;
};

struct Skin {
  /// Parts.
  std::vector<std::uint32_t> joints;
  /// For each joint, from the mesh's space to the joint's.
  std::vector<glm::dmat4> inverse_binds;
};

/// A primitive, as one part shows it. With a skin it follows the joints, and not the part.
struct ModelPiece {
  std::uint32_t part = 0;
  std::uint32_t primitive = 0;
  std::uint32_t skin = ModelPart::none;
};

/// How one property of one part changes.
struct Track {
  enum class Target : std::uint8_t { position, rotation, scale, weights };
  enum class Curve : std::uint8_t { linear, step, cubic };

  std::uint32_t part = 0;
  Target target = Target::position;
  Curve curve = Curve::linear;
  /// At least one, in order.
  std::vector<float> times;
  /// A value for each time; a rotation is x, y, z, w. On a cubic curve each lies between its tangents, in and out.
  std::vector<float> values;
};

struct ModelAnimation {
  /// Its number, from 0, if the file gives it no name.
  std::string name;
  double length = 0;
  std::vector<Track> tracks;
};

/// What a `model` shows. Every index in it is in range, and every number finite. See load_model.hpp for where it comes
/// from and model_pose.hpp for moving it.
struct Model {
  /// Depth first, in the file's order.
  std::vector<ModelPart> parts;
  /// In the order of their parts.
  std::vector<ModelPiece> pieces;
  std::vector<Primitive> primitives;
  std::vector<MeshMaterial> materials;
  std::vector<Skin> skins;
  /// Those of all parts' morph targets, at rest.
  std::vector<double> weights;
  std::vector<ModelAnimation> animations;
  /// Roughly the memory that it takes.
  std::uint64_t bytes = 0;

  [[nodiscard]] std::span<const ModelPiece> pieces_of(std::uint32_t part) const;
  /// The first with that name.
  [[nodiscard]] std::optional<std::uint32_t> find_animation(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> animation_names() const;
};

}  // namespace phame
