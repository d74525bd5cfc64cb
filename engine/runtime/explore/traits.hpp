#pragma once

#include <cstdint>
#include <vector>

namespace phame {

struct World;

/// One respect in which moments of a game differ: the scene, a global, or the place of a node that a global names.
struct Trait {
  std::uint32_t id;
  /// Coarse, so that moments which are nearly alike have the same.
  std::uint64_t value;
  bool is_place = false;
};

std::vector<Trait> traits_of(const World& world);

}  // namespace phame
