#pragma once

#include <filesystem>
#include <string_view>

#include "compile/declare/unit.hpp"

// Tiled maps as assets, and what a scene makes of their objects.

namespace phame {

bool is_map_file(const std::filesystem::path& path, std::string_view extension);
void load_map_file(Unit& unit, SceneSymbols& scene, const std::filesystem::path& path, SourceLocation at);

enum class MapName : std::uint8_t { layer, tile, compared_tile };

/// Notes a constant that is given to a tilemap's method as a name, or compared with one.
void note_map_name(Unit& unit, MapName use, std::string name, SourceLocation at);

/// Checks the objects of every map that a scene has named against its prefabs, and the names that were noted.
void link_maps(Unit& unit);

}  // namespace phame
