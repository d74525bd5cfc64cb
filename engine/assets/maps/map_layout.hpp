#pragma once

#include <cstdint>

#include "assets/maps/tile_grid.hpp"
#include "base/geometry.hpp"

namespace phame {

/// `staggered` is hexagonal with sides of no length.
enum class Orientation : std::uint8_t { orthogonal, isometric, staggered, hexagonal };

/// Where a map's cells lie. Points are measured from the map's top left.
struct MapLayout {
  Orientation orientation = Orientation::orthogonal;
  /// Columns and rows.
  MapCell cells{0, 0};
  /// The box around one cell.
  Vec2 tile_size{16, 16};
  /// The top left of the box around all cells. It is not zero where a Tiled layer is moved up or to the left.
  Vec2 origin{0, 0};
  /// 0 if every other column is shifted, 1 if every other row.
  int stagger_axis = 1;
  /// 1 if the odd ones are shifted, 0 if the even ones.
  int stagger_parity = 1;
  /// The length of a hexagon's sides that run along the stagger axis.
  double hex_side = 0;

  [[nodiscard]] bool contains(MapCell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < cells.x && cell.y < cells.y;
  }
  [[nodiscard]] bool is_staggered() const { return orientation >= Orientation::staggered; }
  /// Whether the column or row with this number is one of those shifted.
  [[nodiscard]] bool is_shifted(int line) const { return (line & 1) == stagger_parity; }
  /// From one column or row to the next, along the stagger axis.
  [[nodiscard]] double stagger_step() const;

  /// The top left of the box around a cell, which may be outside the map.
  [[nodiscard]] Vec2 corner_of(MapCell cell) const;
  [[nodiscard]] Vec2 centre_of(MapCell cell) const { return corner_of(cell) + tile_size / 2.0; }
  /// The cell that holds a point. It may be outside the map, by up to a billion cells.
  [[nodiscard]] MapCell cell_at(Vec2 point) const;
  /// The size of the box around all cells.
  [[nodiscard]] Vec2 extent() const;
};

}  // namespace phame
