#pragma once

#include <cstdint>
#include <vector>

#include "assets/models/gltf_outline.hpp"

namespace phame {

/// Which of a glTF file's nodes become parts: those of its scene, and any others that their skins need.
struct GltfTree {
  /// Each part's node, depth first.
  std::vector<std::uint32_t> nodes;
  // By node. `ModelPart::none` stands where there is no part or no parent.
  std::vector<std::uint32_t> parts;
  std::vector<std::uint32_t> parents;
  std::vector<bool> shown;
};

GltfTree gltf_tree(const GltfOutline& outline);

}  // namespace phame
