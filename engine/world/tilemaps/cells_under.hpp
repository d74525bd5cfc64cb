#pragma once

#include "assets/maps/map_layout.hpp"
#include "world/space/box.hpp"

namespace phame {

/// From `first` to `last`, both included.
struct CellRange {
  MapCell first;
  MapCell last;
};

/// Holds every cell of the map that a box overlaps, and where the map is not orthogonal some more.
CellRange cells_around(const MapLayout& layout, const Box& box);

/// By the cell's true shape. To touch is not to overlap.
bool overlaps_cell(const MapLayout& layout, const Box& box, MapCell cell);

/// Calls `visit(cell)` for each cell that a box overlaps, row by row, until it returns false.
template <typename Visit>
void for_cells_under(const MapLayout& layout, const Box& box, Visit visit) {
  const CellRange range = cells_around(layout, box);
  for (int y = range.first.y; y <= range.last.y; ++y) {
    for (int x = range.first.x; x <= range.last.x; ++x) {
      if (overlaps_cell(layout, box, {x, y}) && !visit(MapCell(x, y))) return;
    }
  }
}

}  // namespace phame
