#pragma once

#include <algorithm>
#include <cmath>

#include "assets/maps/tile_shape.hpp"
#include "world/space/box.hpp"

namespace phame {

/// Edges this close count as flush. It is far above the rounding error of a map's coordinates, and far below a pixel.
inline constexpr double flush_tolerance = 1e-6;

/// Whether two boxes share more than an edge along one axis.
inline bool share_range(const Box& a, const Box& b, int axis) {
  return a.min[axis] < b.max[axis] - flush_tolerance && b.min[axis] < a.max[axis] - flush_tolerance;
}

/// A convex shape that stops things: a box, a slope, or the diamond or hexagon of a cell.
struct Obstacle {
  struct Range {
    double min;
    double max;
  };

  Box box;
  Solidity solidity = Solidity::solid;
  /// How much lower the top is at the right edge than at the left. The box holds the higher end.
  double fall = 0;
  /// How much of each corner is cut off, along x and y.
  Vec2 bevel{0, 0};

  /// Where it lies along `axis`, as a box meets it that moves along that axis. Sideways, a slope counts as its box.
  [[nodiscard]] Range range_met_by(const Box& body, int axis) const {
    Range range{box.min[axis], box.max[axis]};
    const int across = 1 - axis;
    if (fall != 0 && axis == 1) {
      const double from_peak = fall > 0 ? body.min.x - box.min.x : box.max.x - body.max.x;
      range.min += std::clamp(from_peak, 0.0, box.size().x) * std::abs(fall) / box.size().x;
    } else if (bevel[across] > 0) {
      const double beyond_widest = std::max(box.min[across] + bevel[across] - body.max[across],
                                            body.min[across] - (box.max[across] - bevel[across]));
      const double inset = std::max(beyond_widest, 0.0) * bevel[axis] / bevel[across];
      range = {range.min + inset, range.max - inset};
    }
    return range;
  }

  /// The height at which a box would stand on it.
  [[nodiscard]] double top_under(const Box& body) const { return range_met_by(body, 1).min; }

  /// Whether the box is inside it, and not merely flush.
  [[nodiscard]] bool holds(const Box& body) const {
    if (solidity != Solidity::solid || !share_range(box, body, 0) || !share_range(box, body, 1)) return false;
    const Range range = range_met_by(body, 1);
    return range.min < body.max.y - flush_tolerance && body.min.y < range.max - flush_tolerance;
  }
};

}  // namespace phame
