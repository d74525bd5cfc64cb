#include "world/tilemaps/cells_under.hpp"

#include <array>
#include <cmath>
#include <glm/common.hpp>

namespace phame {
namespace {

/// A body that was stopped flush against a tile may be this far inside it, by rounding alone.
constexpr double rounding = 1e-7;

std::array<Vec2, 4> corners_of(const Box& box) {
  return {box.min, Vec2(box.max.x, box.min.y), box.max, Vec2(box.min.x, box.max.y)};
}

}  // namespace

CellRange cells_around(const MapLayout& layout, const Box& box) {
  CellRange range{layout.cell_at(box.min), layout.cell_at(box.min)};
  for (const Vec2 corner : corners_of(box)) {
    const MapCell cell = layout.cell_at(corner);
    range = {glm::min(range.first, cell), glm::max(range.last, cell)};
  }
  const int margin = layout.is_staggered() ? 1 : 0;
  return {glm::max(range.first - margin, 0), glm::min(range.last + margin, layout.cells - 1)};
}

bool overlaps_cell(const MapLayout& layout, const Box& box, MapCell cell) {
  const Vec2 half = layout.tile_size / 2.0;
  const Vec2 centre = layout.centre_of(cell);
  if (!box.overlaps({centre - half + rounding, centre + half - rounding})) return false;
  if (layout.orientation == Orientation::orthogonal) return true;
  // A diamond or hexagon is symmetric about both axes, so the box's point that is nearest its centre decides.
  const Vec2 nearest = glm::abs(glm::clamp(centre, box.min, box.max) - centre);
  const int along = layout.stagger_axis;
  const double slant = (half[along] - layout.hex_side / 2) / half[1 - along];
  return nearest[along] + slant * nearest[1 - along] < half[along] - rounding;
}

}  // namespace phame
