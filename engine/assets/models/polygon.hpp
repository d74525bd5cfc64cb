#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

namespace phame {

/// At right angles to a polygon, towards the side from which it winds anticlockwise, and twice as long as its area.
glm::dvec3 polygon_normal(std::span<const glm::dvec3> corners);

/// Cuts a roughly flat polygon, which may be concave, into triangles that wind as it does. Each three of `triangles`
/// are places in `corners`.
void cut_polygon(std::span<const glm::dvec3> corners, std::vector<std::uint32_t>& triangles);

}  // namespace phame
