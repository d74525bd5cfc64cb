#include "compile/declare/tiled_maps.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/files.hpp"
#include "base/text_file.hpp"
#include "base/utf8.hpp"
#include "compile/declare/tiled_state.hpp"
#include "compile/program/map_spawns.hpp"
#include "compile/program/names_to_values.hpp"

namespace phame {
namespace {

TiledState& state_of(Unit& unit) {
  if (!unit.tiled) unit.tiled = std::make_shared<TiledState>(unit.program.assets);
  return *unit.tiled;
}

/// A map may be given another `map` while the game runs, so a name need only be in one of the game's.
void check_names(Unit& unit, const std::vector<TiledState::NotedName>& noted) {
  std::set<std::string> layers;
  std::set<std::string> tiles;
  for (const auto& map : unit.program.assets.maps) {
    for (const TileLayer& layer : map->layers) layers.insert(layer.name);
    for (const TileKind& kind : map->kinds) tiles.insert(kind.name);
  }
  for (const NodeClass& made : unit.program.classes) {
    for (std::size_t i = 0; made.legend && i < made.legend->kinds.size(); ++i) tiles.insert(made.legend->kinds[i].name);
  }
  // A character that stands in some rows is no slip, though no legend lists it.
  const auto is_in_rows = [&unit](const std::string& name) {
    return character_count(name) == 1 && std::ranges::any_of(unit.program.classes, [&](const NodeClass& made) {
             if (made.kind != NodeKind::tilemap) return false;
             const Slot rows = made.properties.look[look_offset(NodeKind::tilemap, "rows")];
             return rows.is(Tag::constant_text) && unit.program.texts[rows.index()].find(name) != std::string::npos;
           });
  };
  for (const auto& [use, name, at] : noted) {
    const bool is_layer = use == MapName::layer;
    const std::set<std::string>& known = is_layer ? layers : tiles;
    if (name.empty() || known.contains(name)) continue;
    const bool is_unlisted = !is_layer && is_in_rows(name);
    if (is_unlisted && use == MapName::tile) continue;
    unit.report(ErrorKind::bad_value, at, fmt::format("no map has a {} '{}'", is_layer ? "tile layer" : "tile", name),
                is_unlisted ? "a character that the legend does not list is an empty cell, whose tile is ''"
                            : did_you_mean(name, {known.begin(), known.end()}));
  }
}

}  // namespace

SourceLocation TiledState::locate(Sources& sources, const tiled::Place& place) {
  const std::string& text = place.source->text;
  KnownFile& file = files_[place.source];
  if (file.number == 0) {
    file = {sources.add(place.source->path, text), {0}};
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
      file.line_starts.push_back(static_cast<std::uint32_t>(at + 1));
    }
  }
  const std::size_t start = file.line_starts[std::clamp<std::size_t>(place.line, 1, file.line_starts.size()) - 1];
  const std::size_t offset = place.column ? start + *place.column : text.find_first_not_of(" \t", start);
  return {file.number, static_cast<std::uint32_t>(std::min(offset, text.size()))};
}

bool is_map_file(const std::filesystem::path& path, std::string_view extension) {
  if (extension != ".json" && extension != ".xml") return extension == ".tmx" || extension == ".tmj";
  // Atlases share these extensions.
  const std::string text = to_source_text(read_file(path, limits::asset_bytes.most).bytes);
  return text.find(extension == ".json" ? "\"tilewidth\"" : "tilewidth=") != std::string::npos;
}

void load_map_file(Unit& unit, SceneSymbols& /*scene*/, const std::filesystem::path& path, SourceLocation at) {
  TiledState& state = state_of(unit);
  Program& program = unit.program;
  std::optional<tiled::Map> map;
  try {
    map = tiled::load_map(path, state.pictures);
  } catch (tiled::Fault& fault) {
    Diagnostic error{ErrorKind::bad_asset, at, std::move(fault.message), std::move(fault.fix)};
    if (fault.place.source) {
      error.at = state.locate(unit.sources, fault.place);
      error.notes.push_back({at, "the map is named here"});
    }
    unit.diagnostics.report(std::move(error));
  }
  program.asset_names[Type::texture].resize(program.assets.textures.size(), path.string());
  if (!map) throw Abandoned{};
  for (TileKind& kind : map->asset->kinds) kind.text = unit.text(kind.name).index();
  state.objects.push_back(std::move(map->objects));
  program.assets.maps.push_back(std::move(map->asset));
}

void note_map_name(Unit& unit, MapName use, std::string name, SourceLocation at) {
  state_of(unit).names.push_back({use, std::move(name), at});
}

void link_maps(Unit& unit) {
  if (!unit.tiled) return;
  const auto is_unlinked = [](const auto& entry) { return entry.second == nullptr; };
  for (SceneSymbols& scene : unit.scenes) {
    auto& all = scene.scene->map_objects;
    // An object's property may name one more map.
    for (auto next = all.begin(); next != all.end(); next = std::ranges::find_if(all, is_unlinked)) {
      const std::size_t index = next->first - 1;
      if (is_unlinked(*next)) {
        for (const tiled::Object& object : unit.tiled->objects[index])
          unit.cost.add(CheckingCost::member * (1 + object.properties.size()), scene.stage->mappings.back()->at);
        next->second = compile_objects(unit, scene, *unit.program.assets.maps[index], unit.tiled->objects[index]);
      }
    }
  }
  const std::vector<TiledState::NotedName> noted = std::exchange(unit.tiled->names, {});
  // A map that did not load would make all its names unknown.
  if (!noted.empty() && unit.diagnostics.empty()) check_names(unit, noted);
}

}  // namespace phame
