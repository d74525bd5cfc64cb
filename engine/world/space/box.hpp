#pragma once

#include <algorithm>

#include "base/geometry.hpp"

namespace phame {

inline Vec2 least(Vec2 a, Vec2 b) { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }
inline Vec2 greatest(Vec2 a, Vec2 b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }

/// An axis-aligned rectangle.
struct Box {
  Vec2 min{0, 0};
  Vec2 max{0, 0};

  /// The box with these opposite corners, in either order.
  static Box between(Vec2 a, Vec2 b) { return {least(a, b), greatest(a, b)}; }

  [[nodiscard]] Vec2 size() const { return max - min; }
  [[nodiscard]] Vec2 centre() const { return (min + max) * 0.5; }
  [[nodiscard]] Box moved(Vec2 by) const { return {min + by, max + by}; }
  [[nodiscard]] Box united(const Box& other) const { return {least(min, other.min), greatest(max, other.max)}; }
  /// Boxes that only touch do not overlap.
  [[nodiscard]] bool overlaps(const Box& other) const {
    // Counted, since each test by itself is a toss-up that would make a costly branch.
    return int{min.x < other.max.x} + int{other.min.x < max.x} + int{min.y < other.max.y} + int{other.min.y < max.y} ==
           4;
  }
  /// The left and top edges are inside and the others outside, as for pixels.
  [[nodiscard]] bool contains(Vec2 point) const {
    return min.x <= point.x && point.x < max.x && min.y <= point.y && point.y < max.y;
  }

  bool operator==(const Box&) const = default;
};

}  // namespace phame
