#pragma once

#include <array>
#include <vector>

#include "render/draw_list.hpp"

namespace phame {

/// Layers of tiles that fill their cells, drawn by one shader over all their pixels at once. No tile has edges of its
/// own, so there can be no seam.
struct TilePass {
  static constexpr int most_layers = 4;

  /// What layers must have in common to share a pass.
  struct Grid {
    /// From the drawable's pixels to texels, counted from the first cell.
    std::array<Vec2, 3> to_texels;
    /// Just those that can be seen, and an empty one where the map ends.
    Pixels cells;
    /// Of one cell.
    Pixels texels;
    Clip clip;
    bool is_smooth;
    /// The mipmap level, if it is smooth.
    double level;

    bool operator==(const Grid&) const = default;
  };

  Grid grid{};
  int layers = 0;
  /// Premultiplied.
  std::array<glm::vec4, most_layers> tints{};
  /// Row by row, for each layer its tile's corner in the atlas: x in the low half and y in the high.
  std::vector<std::array<std::uint32_t, most_layers>> corners;
};

}  // namespace phame
