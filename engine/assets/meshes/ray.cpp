#include "assets/meshes/ray.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

namespace phame {

std::optional<Ray> Ray::before(const glm::dmat4& transform) const {
  const glm::dmat3 axes(transform);
  if (!std::isnormal(glm::determinant(axes))) return std::nullopt;
  const glm::dmat3 back = glm::inverse(axes);
  return Ray{back * (origin - glm::dvec3(transform[3])), back * direction, near, far};
}

bool Ray::may_meet(const Bounds& box) const {
  if (box.empty()) return false;
  const glm::dvec3 reach = glm::abs(box.min) + glm::abs(box.max);
  // More than a vertex's rounding as a float.
  const double margin = 1e-5 * (reach.x + reach.y + reach.z);
  double enters = near;
  double leaves = far;
  for (int axis = 0; axis < 3; ++axis) {
    const double low = box.min[axis] - margin - origin[axis];
    const double high = box.max[axis] + margin - origin[axis];
    if (direction[axis] == 0) {
      if (low > 0 || high < 0) return false;
      continue;
    }
    const double one = low / direction[axis];
    const double other = high / direction[axis];
    enters = std::max(enters, std::min(one, other));
    leaves = std::min(leaves, std::max(one, other));
  }
  return enters <= leaves;
}

// Möller and Trumbore's test.
std::optional<double> Ray::meets(const std::array<glm::dvec3, 3>& corners, Faces faces) const {
  constexpr double slack = 1e-9;
  const glm::dvec3 first = corners[1] - corners[0];
  const glm::dvec3 second = corners[2] - corners[0];
  const glm::dvec3 across = glm::cross(direction, second);
  const double facing = glm::dot(first, across);
  if (facing == 0 || (facing < 0 && faces == Faces::front)) return std::nullopt;
  const glm::dvec3 from = origin - corners[0];
  const double u = glm::dot(from, across) / facing;
  if (u < -slack || u > 1 + slack) return std::nullopt;
  const glm::dvec3 along = glm::cross(from, first);
  const double v = glm::dot(direction, along) / facing;
  const double t = glm::dot(second, along) / facing;
  const bool inside = v >= -slack && u + v <= 1 + slack && t >= near && t <= far;
  return inside ? std::optional(t) : std::nullopt;
}

}  // namespace phame
