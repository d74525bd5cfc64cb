#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "assets/meshes/bounds.hpp"

namespace phame {

/// Which faces of triangles stop a ray.
enum class Faces : std::uint8_t { front, both };

/// The points `origin + direction * t`, for `t` from `near` to `far`. A transform leaves every point's `t` as it was.
struct Ray {
  glm::dvec3 origin{0};
  glm::dvec3 direction{0, 0, -1};
  double near = 0;
  double far = std::numeric_limits<double>::max();

  [[nodiscard]] glm::dvec3 at(double t) const { return origin + direction * t; }
  /// The same ray in the space that an affine `transform` starts from. Nothing if that squashes space flat.
  [[nodiscard]] std::optional<Ray> before(const glm::dmat4& transform) const;

  /// It errs towards true, so that it never hides what is in the box.
  [[nodiscard]] bool may_meet(const Bounds& box) const;
  /// The `t` at which it meets a triangle. It does not slip between two that share an edge.
  [[nodiscard]] std::optional<double> meets(const std::array<glm::dvec3, 3>& corners, Faces faces) const;
};

}  // namespace phame
