#pragma once

#include "assets/maps/map_asset.hpp"
#include "assets/tiled/objects.hpp"

namespace phame::tiled {

struct Map {
  std::shared_ptr<MapAsset> asset;
  /// In the file's order.
  std::vector<Object> objects;
};

/// A TMX or JSON map, with its tilesets, templates and pictures. Throws a `Fault`.
Map load_map(const std::filesystem::path& path, Pictures& pictures);

}  // namespace phame::tiled
