#pragma once

#include <map>
#include <vector>

#include "assets/tiled/load_map.hpp"
#include "compile/declare/tiled_maps.hpp"
#include "compile/declare/unit.hpp"

namespace phame {

/// What the compiler keeps of the Tiled maps that it has loaded.
struct TiledState {
  struct NotedName {
    MapName use;
    std::string name;
    SourceLocation at;
  };

  explicit TiledState(Assets& assets) : pictures(assets.textures) {}

  /// Adds the place's file to the sources, the first time.
  SourceLocation locate(Sources& sources, const tiled::Place& place);

  tiled::Pictures pictures;
  /// By the map's index among the assets.
  std::deque<std::vector<tiled::Object>> objects;
  std::vector<NotedName> names;

 private:
  struct KnownFile {
    std::uint32_t number = 0;
    std::vector<std::uint32_t> line_starts;
  };

  std::map<std::shared_ptr<const tiled::Source>, KnownFile> files_;
};

/// Decides which objects become nodes, and checks the properties of those whose class names a prefab.
std::shared_ptr<const MapObjects> compile_objects(Unit& unit, SceneSymbols& scene, const MapAsset& map,
                                                  const std::vector<tiled::Object>& objects);

}  // namespace phame
