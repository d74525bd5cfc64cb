#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "text/glyph_source.hpp"

namespace phame {

/// Works out exactly how much of each pixel an outline covers, for one row of square tiles. Each edge adds the area to
/// its right as differences along the row, so tiles that no edge touches cost next to nothing.
class CoverageBand {
 public:
  static constexpr int tile_side = 16;

  enum class Fill : std::uint8_t { empty, solid, partial };
  /// By row, then column.
  using Tile = std::array<std::array<std::uint8_t, tile_side>, tile_side>;

  /// `size.y` is at most `tile_side`. Every tile of the band before must have been taken.
  void begin(glm::ivec2 size);
  /// In pixels from the band's top left; it may reach far outside.
  void add(const Edge& edge);
  /// Takes the next tile from the left. It fills `tile` only for one that is partial.
  Fill take(Tile& tile);

 private:
  using PixelColumn = std::array<float, tile_side>;

  void add_in_row(int row, double left, double right, double height);
  void add_in_pixel(int row, double x, double height);

  glm::ivec2 size_{0, 0};
  int next_tile_ = 0;
  Fill last_fill_ = Fill::empty;
  /// How coverage changes on entering each column.
  std::vector<PixelColumn> steps_;
  std::vector<std::uint8_t> touched_tiles_;
  /// The signed coverage to the left of the next tile.
  PixelColumn winding_{};
};

}  // namespace phame
