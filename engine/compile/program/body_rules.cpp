#include "compile/program/body_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/number_text.hpp"

namespace phame {

std::optional<BodyFault> setting_fault(const BodySetting& setting, double value) {
  const bool is_layer = setting.most == body_layers - 1;
  const bool is_whole = is_layer || setting.type != Type::number;
  if (value >= setting.least && value <= setting.most && (!is_whole || value == std::floor(value))) return std::nullopt;
  const auto shown = [](double number) {
    std::string text;
    append_number(text, number);
    return text;
  };
  return BodyFault{
      fmt::format("a body's '{}' cannot {} {}", setting.name, setting.is_list ? "hold" : "be", shown(value)),
      fmt::format("use a {}number from {} to {}{}", is_whole ? "whole " : "", shown(setting.least), shown(setting.most),
                  setting.name == "density" ? "; for a body that nothing moves, write 'kind: static'" : "")};
}

std::optional<BodyFault> polygon_fault(std::span<const Vec2> corners) {
  const std::size_t count = corners.size();
  if (count < 3 || count > most_body_corners) {
    return BodyFault{fmt::format("a body's polygon has 3 to {} points, not {}", most_body_corners, count)};
  }
  if (!std::ranges::all_of(corners, [](Vec2 at) { return std::abs(at.x) + std::abs(at.y) <= farthest_body; })) {
    return BodyFault{"a body's point is not within a million pixels of its pivot"};
  }
  // It is convex if all corners lie to one side of every edge. Unlike a count of turns, that refuses a star too.
  constexpr double in_line = 1e-6;
  bool to_left = false;
  bool to_right = false;
  for (std::size_t i = 0; i < count; ++i) {
    if (std::ranges::count(corners, corners[i]) > 1) {
      return BodyFault{"a body's polygon has the same point twice", "give each corner once; the polygon closes itself"};
    }
    for (const Vec2 corner : corners) {
      const double side = turn_from(corners[(i + 1) % count] - corners[i], corner - corners[i]);
      to_left = to_left || side < -in_line;
      to_right = to_right || side > in_line;
    }
  }
  if (!to_left && !to_right) return BodyFault{"a body's polygon has no area: its points lie in a line"};
  if (to_left && to_right) {
    return BodyFault{"a body's polygon is not convex",
                     "list its corners in order around it, and make a hollow shape of several bodies"};
  }
  return std::nullopt;
}

BodyFault no_area_fault() {
  return {"this body has no area", "give its node a size, radius or hitbox, or give the body points"};
}

BodyFault too_thin_fault() {
  return {"this body is less than a pixel thick, so nothing would meet it",
          "make it thicker, or give its node a thicker hitbox"};
}

BodyFault unused_points_fault() {
  return {"a body's 'points' are for a polygon, not for a box or circle", "leave out 'shape', or write 'points: []'"};
}

BodyFault dynamic_map_fault() { return {"a tilemap's body cannot be dynamic", "make it static or kinematic"}; }

BodyFault idle_joint_fault() {
  return {"this joint has no body at either end", "put it in a node that has a body, or name one in 'to'"};
}

}  // namespace phame
