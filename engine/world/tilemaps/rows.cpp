#include "world/tilemaps/rows.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "compile/program/map_spawns.hpp"
#include "world/run_error.hpp"

namespace phame {
namespace {

/// A newline at the very end adds no line.
std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    check_limit(lines.size() + 1, limits::map_side);
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

TileGrid cells_of(std::string_view rows, const Legend& legend) {
  const std::vector<std::string_view> lines = lines_of(rows);
  std::size_t width = 0;
  for (const std::string_view line : lines) width = std::max(width, character_count(line));
  check_limit(width, limits::map_side);
  check_limit(width * lines.size(), limits::map_cells);

  const auto listed = [&legend](char32_t character) {
    const auto found = legend.characters.find(character);
    return found != legend.characters.end() ? found->second : TileId{0};
  };
  std::array<TileId, 128> ascii{};
  for (char32_t character = 0; character < ascii.size(); ++character) ascii[character] = listed(character);

  TileGrid cells(MapCell(width, lines.size()));
  std::vector<TileId> row;
  for (std::size_t y = 0; y < lines.size(); ++y) {
    row.clear();
    for (const char32_t character : decode_utf8(lines[y])) {
      row.push_back(character < ascii.size() ? ascii[character] : listed(character));
    }
    cells.write_row(MapCell(0, y), row);
  }
  return cells;
}

}  // namespace

std::shared_ptr<const MapAsset> map_from_rows(std::string_view rows, std::shared_ptr<const Legend> legend,
                                              Vec2 tile_size) {
  if (!legend) legend = std::make_shared<const Legend>();
  auto map = std::make_shared<MapAsset>();
  map->layers.push_back({"", cells_of(rows, *legend)});
  map->layout.cells = map->layers[0].tiles.size();
  map->layout.tile_size = tile_size;
  map->size = map->layout.extent();
  map->kinds = legend->kinds;
  for (const auto& [character, tile] : legend->characters) map->named[legend->kinds[tile].name] = tile;
  map->art = {legend, &legend->art};
  return map;
}

}  // namespace phame
