#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "world/space/box.hpp"

namespace phame {

/// Square cells laid over an area. Those on the border reach out without end, so every point has one, and a greater
/// coordinate never has a lesser column or row.
class CellLayout {
 public:
  /// One cell.
  CellLayout() = default;

  /// About `cells` cells, and up to twice as many for a thin area, with `border` more on every side.
  CellLayout(const Box& area, double cells, int border) {
    const Vec2 size = area.size();
    const double side = std::max(std::sqrt(size.x * size.y / cells), std::max(size.x, size.y) / cells);
    if (!std::isnormal(side) || !(size.x >= 0 && size.y >= 0)) return;
    side_ = side;
    per_pixel_ = 1 / side;
    corner_ = area.min - side * border;
    last_ = Vec2{std::floor(size.x / side), std::floor(size.y / side)} + 2.0 * border;
  }

  [[nodiscard]] int columns() const { return static_cast<int>(last_.x) + 1; }
  [[nodiscard]] int rows() const { return static_cast<int>(last_.y) + 1; }
  [[nodiscard]] double side() const { return side_; }

  /// In cells from the top left, without bounds.
  [[nodiscard]] Vec2 in_cells(Vec2 point) const { return (point - corner_) * per_pixel_; }
  [[nodiscard]] int column(double x) const { return bounded((x - corner_.x) * per_pixel_, last_.x); }
  [[nodiscard]] int row(double y) const { return bounded((y - corner_.y) * per_pixel_, last_.y); }

 private:
  /// In this order, NaN gives 0.
  static int bounded(double cell, double last) { return static_cast<int>(std::min(last, std::max(0.0, cell))); }

  Vec2 corner_{0, 0};
  Vec2 last_{0, 0};
  double side_ = 0;
  double per_pixel_ = 0;
};

}  // namespace phame
