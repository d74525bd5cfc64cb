#include "assets/maps/map_layout.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace phame {
namespace {

/// Rounded down, and far enough inside an int to add to.
int to_index(double value) {
  constexpr double farthest = 1e9;
  return static_cast<int>(value > -farthest ? std::floor(std::min(value, farthest)) : -farthest);
}

/// A point lies in one of two neighbouring lines of cells: in the cell that it is deeper inside.
MapCell staggered_cell_at(const MapLayout& layout, Vec2 point) {
  const int along = layout.stagger_axis;
  const int across = 1 - along;
  const Vec2 half = layout.tile_size / 2.0;
  const Vec2 inside = point - layout.origin;
  const int later = to_index(inside[along] / layout.stagger_step());
  MapCell best{0, 0};
  double greatest_depth = -std::numeric_limits<double>::infinity();
  for (const int line : {later, later - 1}) {
    MapCell cell{0, 0};
    cell[along] = line;
    cell[across] = to_index((inside[across] - (layout.is_shifted(line) ? half[across] : 0)) / (2 * half[across]));
    const Vec2 from_centre = point - layout.centre_of(cell);
    const double edge =
        half[along] - (half[along] - layout.hex_side / 2) * std::abs(from_centre[across]) / half[across];
    const double depth = edge - std::abs(from_centre[along]);
    if (depth > greatest_depth) {
      greatest_depth = depth;
      best = cell;
    }
  }
  return best;
}

}  // namespace

double MapLayout::stagger_step() const { return std::trunc((tile_size[stagger_axis] - hex_side) / 2) + hex_side; }

Vec2 MapLayout::corner_of(MapCell cell) const {
  Vec2 corner = Vec2(cell) * tile_size;
  if (orientation == Orientation::isometric) {
    const Vec2 at(cell);
    corner = Vec2(at.x - at.y + cells.y - 1, at.x + at.y) * tile_size / 2.0;
  } else if (is_staggered()) {
    corner[stagger_axis] = cell[stagger_axis] * stagger_step();
    if (is_shifted(cell[stagger_axis])) corner[1 - stagger_axis] += tile_size[1 - stagger_axis] / 2;
  }
  return origin + corner;
}

MapCell MapLayout::cell_at(Vec2 point) const {
  if (is_staggered()) return staggered_cell_at(*this, point);
  Vec2 at = (point - origin) / tile_size;
  if (orientation == Orientation::isometric) at = at.y + Vec2(1, -1) * (at.x - cells.y / 2.0);
  return {to_index(at.x), to_index(at.y)};
}

Vec2 MapLayout::extent() const {
  if (orientation == Orientation::isometric) return (cells.x + cells.y) / 2.0 * tile_size;
  Vec2 size = Vec2(cells) * tile_size;
  if (is_staggered()) {
    size[stagger_axis] = (cells[stagger_axis] + 1) * stagger_step() - hex_side;
    if (cells[stagger_axis] > 1) size[1 - stagger_axis] += tile_size[1 - stagger_axis] / 2;
  }
  return size;
}

}  // namespace phame
