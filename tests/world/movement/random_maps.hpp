#pragma once

#include <array>
#include <memory>

#include "base/random.hpp"
#include "world/tilemaps/live_map.hpp"

namespace phame {

/// The tiles of `make_map`, after the empty one. The last five are slopes and a low floor.
inline constexpr std::array<TileShape, 8> test_shapes{{{Solidity::solid},
                                                       {Solidity::one_way},
                                                       {Solidity::one_way, 0, 1},
                                                       {Solidity::solid, 0, 1},
                                                       {Solidity::solid, 1, 0},
                                                       {Solidity::solid, 0, 0.5},
                                                       {Solidity::solid, 0.5, 1},
                                                       {Solidity::solid, 0.5, 0.5}}};

/// A map in which that fraction of the cells holds one of the first `kinds` of `test_shapes`.
inline LiveMap make_map(const MapLayout& layout, Random& random, double filled, std::size_t kinds) {
  auto asset = std::make_shared<MapAsset>();
  asset->layout = layout;
  for (const TileShape& shape : test_shapes) asset->kinds.push_back({"tile", shape});
  TileGrid tiles(layout.cells);
  for (int row = 0; row < layout.cells.y; ++row) {
    for (int column = 0; column < layout.cells.x; ++column) {
      if (random.unit() < filled) tiles.set({column, row}, static_cast<TileId>(1 + random.below(kinds)));
    }
  }
  asset->layers.push_back({"", std::move(tiles)});
  return LiveMap(asset);
}

/// Each orientation, and each way of staggering.
inline std::vector<MapLayout> test_layouts(MapCell cells) {
  std::vector<MapLayout> all{{.cells = cells}, {.orientation = Orientation::isometric, .cells = cells}};
  for (int i = 0; i < 8; ++i) {
    all.push_back({.orientation = i < 4 ? Orientation::staggered : Orientation::hexagonal,
                   .cells = cells,
                   .stagger_axis = i & 1,
                   .stagger_parity = i >> 1 & 1,
                   .hex_side = i < 4 ? 0.0 : 8.0});
  }
  return all;
}

}  // namespace phame
