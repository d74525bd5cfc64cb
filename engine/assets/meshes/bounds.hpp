#pragma once

#include <glm/common.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <limits>

namespace phame {

/// An axis-aligned box in three dimensions. At first it is empty: it holds no point, and overlaps nothing.
struct Bounds {
  glm::dvec3 min{std::numeric_limits<double>::infinity()};
  glm::dvec3 max{-std::numeric_limits<double>::infinity()};

  [[nodiscard]] bool empty() const { return min.x > max.x; }
  [[nodiscard]] glm::dvec3 size() const { return max - min; }
  [[nodiscard]] glm::dvec3 centre() const { return (min + max) * 0.5; }

  void include(const glm::dvec3& point) { include(Bounds{point, point}); }
  void include(const Bounds& other) {
    min = glm::min(min, other.min);
    max = glm::max(max, other.max);
  }

  /// The least box round this one when it has been through an affine `transform`.
  [[nodiscard]] Bounds transformed(const glm::dmat4& transform) const {
    if (empty()) return {};
    Bounds result{transform[3], transform[3]};
    for (int axis = 0; axis < 3; ++axis) {
      const glm::dvec3 low = glm::dvec3(transform[axis]) * min[axis];
      const glm::dvec3 high = glm::dvec3(transform[axis]) * max[axis];
      result.min += glm::min(low, high);
      result.max += glm::max(low, high);
    }
    return result;
  }

  /// Boxes that only touch do not overlap.
  [[nodiscard]] bool overlaps(const Bounds& other) const {
    return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y &&
           min.z < other.max.z && other.min.z < max.z;
  }

  bool operator==(const Bounds&) const = default;
};

}  // namespace phame
