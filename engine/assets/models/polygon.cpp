#include "assets/models/polygon.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <numeric>

namespace phame {

glm::dvec3 polygon_normal(std::span<const glm::dvec3> corners) {
  glm::dvec3 sum(0);
  for (std::size_t i = 2; i < corners.size(); ++i)
    sum += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  return sum;
}

void cut_polygon(std::span<const glm::dvec3> corners, std::vector<std::uint32_t>& triangles) {
  triangles = {0, 1, 2};
  if (corners.size() == 3) return;
  triangles.clear();
  const glm::dvec3 normal = polygon_normal(corners);
  const auto turn = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    return glm::dot(glm::cross(corners[b] - corners[a], corners[c] - corners[a]), normal);
  };
  std::vector<std::uint32_t> left(corners.size());
  std::iota(left.begin(), left.end(), 0U);
  // Only a corner that does not turn with the rest can lie within an ear.
  std::vector<std::uint32_t> dents;
  for (const std::uint32_t i : left) {
    if (turn((i + left.size() - 1) % left.size(), i, (i + 1) % left.size()) <= 0) dents.push_back(i);
  }
  for (std::size_t at = 0, refused = 0; left.size() > 2;) {
    at %= left.size();
    const std::size_t tip = (at + 1) % left.size();
    const std::uint32_t a = left[at];
    const std::uint32_t b = left[tip];
    const std::uint32_t c = left[(at + 2) % left.size()];
    const auto inside = [&](std::uint32_t dent) {
      const glm::dvec3& point = corners[dent];
      return point != corners[a] && point != corners[b] && point != corners[c] && turn(a, b, dent) >= 0 &&
             turn(b, c, dent) >= 0 && turn(c, a, dent) >= 0;
    };
    // A polygon that crosses itself may have no ear, and what is left of it becomes a fan.
    if (refused < left.size() && (turn(a, b, c) <= 0 || std::ranges::any_of(dents, inside))) {
      ++refused;
      ++at;
      continue;
    }
    if (refused < left.size()) refused = 0;
    triangles.insert(triangles.end(), {a, b, c});
    left.erase(left.begin() + static_cast<std::ptrdiff_t>(tip));
    std::erase(dents, b);
  }
}

}  // namespace phame
