#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "assets/maps/map_layout.hpp"
#include "assets/maps/tile_shape.hpp"

namespace phame {

struct MapArt;

/// What may stand in a cell: a character of a legend, or a Tiled tile flipped in one way.
struct TileKind {
  /// The character, or the tile's class, else its id. Empty for kind 0 alone.
  std::string name;
  TileShape shape = {};
  /// Its name among the program's constant texts.
  std::uint32_t text = 0;
};

struct TileLayer {
  std::string name;
  TileGrid tiles;
  /// What each of its tiles is that does not itself say `solid` or `one_way`.
  Solidity solidity = Solidity::none;
};

/// A map as it starts, from a Tiled file or from rows of text.
struct MapAsset {
  MapLayout layout;
  /// That of a node that shows it.
  Vec2 size{0, 0};
  /// By `TileId`.
  std::vector<TileKind> kinds{1};
  /// What `set_tile` places for each name.
  std::map<std::string, TileId, std::less<>> named;
  /// From the bottom up. Each has `layout.cells` cells.
  std::vector<TileLayer> layers;
  /// How it looks. The simulation asks only where the pointer finds it.
  std::shared_ptr<const MapArt> art;
};

}  // namespace phame
