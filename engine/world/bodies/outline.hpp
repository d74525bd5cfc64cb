#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "schema/body_settings.hpp"
#include "world/space/affine.hpp"

namespace phame {

inline Vec2 turned(Vec2 vector, Vec2 facing) {
  return {vector.x * facing.x - vector.y * facing.y, vector.x * facing.y + vector.y * facing.x};
}
inline Vec2 turned_back(Vec2 vector, Vec2 facing) { return turned(vector, {facing.x, -facing.y}); }
inline Box widened(const Box& box, double by) { return {box.min - by, box.max + by}; }

/// A body's shape as its node gives it.
struct BodyForm {
  /// All that its own and its ancestors' transforms do to it, but for moving and turning it.
  Affine stretch;
  /// It is the circle within the box that the corners make.
  bool is_round = false;
  std::uint32_t count = 0;
  std::array<Vec2, most_body_corners> corners{};

  void set_box(const Box& box);
  [[nodiscard]] std::span<const Vec2> points() const { return std::span(corners).first(count); }
  bool operator==(const BodyForm& other) const;
};

/// Where a line enters a shape: the share of the line's length before it, and the way that the surface faces.
struct LineHit {
  double share = 0;
  Vec2 normal{0, 0};
};

/// A rigid shape, from its body's pivot: a circle, or a convex polygon whose corners run clockwise on the screen.
struct Outline {
  Outline() = default;
  explicit Outline(const BodyForm& form);

  [[nodiscard]] bool is_round() const { return count == 0; }
  [[nodiscard]] Vec2 corner(std::uint32_t index) const { return corners[index % count]; }
  [[nodiscard]] bool is_within_bounds() const;
  [[nodiscard]] Box box(Vec2 pivot, Vec2 facing) const;
  /// The least that any of its points gives along a unit vector.
  [[nodiscard]] double least_along(Vec2 way) const;
  /// None for a line that starts inside.
  [[nodiscard]] std::optional<LineHit> hit(Vec2 from, Vec2 to) const;

  std::uint32_t count = 0;
  std::array<Vec2, most_body_corners> corners{};
  Vec2 centroid{0, 0};
  /// From the centroid to its farthest point.
  double radius = 0;
  double area = 0;
  /// Its inertia about the centroid, over its mass.
  double gyration = 0;
  /// Its least width, or 0 if it is no shape at all.
  double thickness = 0;
};

/// The unit vector that faces out of an edge of a clockwise outline.
Vec2 outward(Vec2 from, Vec2 to);
/// How far a corner moves for each pixel that the edges before and after it move outwards.
Vec2 mitre(Vec2 outward_before, Vec2 outward_after);
/// Where a line crosses an edge of a clockwise outline from outside.
std::optional<LineHit> hit_edge(Vec2 from, Vec2 to, Vec2 edge_from, Vec2 edge_to);

}  // namespace phame
