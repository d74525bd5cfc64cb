#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/geometry.hpp"
#include "schema/body_settings.hpp"

// What a body may be. The checker asks about constants, and the world about the rest.

namespace phame {

/// A body that is thinner takes no part.
inline constexpr double thinnest_body = 0.99;

struct BodyFault {
  std::string message;
  std::string fix = {};
};

/// For a number of the setting, or of its list.
std::optional<BodyFault> setting_fault(const BodySetting& setting, double value);
std::optional<BodyFault> polygon_fault(std::span<const Vec2> corners);
BodyFault no_area_fault();
BodyFault too_thin_fault();
BodyFault unused_points_fault();
BodyFault idle_joint_fault();
BodyFault dynamic_map_fault();

/// The z of the cross product: positive if `b` lies clockwise of `a` on the screen.
inline double turn_from(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

}  // namespace phame
