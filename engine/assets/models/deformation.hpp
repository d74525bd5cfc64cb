#pragma once

#include <span>
#include <vector>

#include "assets/models/model.hpp"

namespace phame {

/// What bends a primitive: first its morph targets, then its joints.
struct Deformation {
  /// At least one for each target.
  std::span<const double> weights;
  /// For each joint of the skin, from the primitive at rest to where that joint takes it. Empty without a skin.
  std::span<const glm::dmat4> joints;

  [[nodiscard]] bool changes(const Primitive& primitive) const;
  /// A box that holds the result, without working that out. At rest it is the least one.
  [[nodiscard]] Bounds bounds(const Primitive& primitive) const;
  /// Sets `vertices`, to go with the primitive's own indices.
  void apply(const Primitive& primitive, std::vector<MeshVertex>& vertices) const;
};

}  // namespace phame
