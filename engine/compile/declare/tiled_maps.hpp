#pragma once

#include <filesystem>
#include <string_view>

#include "compile/declare/unit.hpp"

// Tiled maps as assets, and what a scene makes of their objects.

namespace phame {

bool is_map_file(const std::filesystem::path& path, std::string_view extension);
void load_map_file(Unit& unit, SceneSymbols& scene, const std::filesystem::path& path, SourceLocation at);

/// Notes a constant that is given to a tilemap's method as the name of a tile or of a layer.
void note_map_name(Unit& unit, bool is_layer, std::string name, SourceLocation at);

/// Checks the objects of every map that a scene has named against its prefabs, and the names that were noted.
void link_maps(Unit& unit);

}  // namespace phame
