#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/diagnostics.hpp"
#include "base/utf8.hpp"
#include "world/builtins/builtins.hpp"
#include "world/interpreter/failures.hpp"
#include "world/movement/map_body.hpp"
#include "world/tilemaps/cells_under.hpp"
#include "world/values/value_text.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

NodeId map_node(const Call& call) { return existing_node(call.arguments[0]); }
LiveMap& map_of(const Call& call) { return call.world.tilemaps.of(map_node(call)); }
std::string_view text_argument(const Call& call, std::size_t slot) {
  return call.world.heap.text(call.arguments[slot]);
}

/// None outside the map.
std::optional<MapCell> cell_argument(const Call& call, const LiveMap& map) {
  const Vec2 cell(std::floor(call.number(1)), std::floor(call.number(2)));
  return Box{{0, 0}, map.layout().cells}.contains(cell) ? std::optional(MapCell(cell)) : std::nullopt;
}

/// The topmost layer that has a tile in the cell, else the bottom one.
std::size_t top_layer(const LiveMap& map, MapCell cell) {
  std::size_t layer = map.layer_count() - 1;
  while (layer > 0 && map.tiles(layer).at(cell) == 0) --layer;
  return layer;
}

TileId tile_named(const Call& call, const LiveMap& map, std::string_view name) {
  const std::vector<TileKind>& kinds = map.asset().kinds;
  const auto found = map.asset().named.find(name);
  if (found != map.asset().named.end()) return found->second;
  // As in the rows themselves, a character that the legend does not list is an empty cell.
  const bool from_rows = !call.world.nodes.look(map_node(call))[look_offset(NodeKind::tilemap, "map")].flag();
  if (name.empty() || (from_rows && character_count(name) == 1)) return 0;
  std::vector<std::string> names;
  names.reserve(kinds.size());
  for (const TileKind& kind : kinds) names.push_back(kind.name);
  throw RunError(ErrorKind::bad_operand, fmt::format("this map has no tile '{}'", name), did_you_mean(name, names));
}

/// Calls `visit(layer, cell)` for each tile of the call's name under its node, until that returns false.
template <typename Visit>
void for_tiles_under(const Call& call, const LiveMap& map, Visit visit) {
  const std::string_view name = text_argument(call, 2);
  const std::optional<std::size_t> only = layer_named(map, text_argument(call, 3));
  const Box box = MapBody(call.world.space, map_node(call), existing_node(call.arguments[1])).box();
  for_cells_under(map.layout(), box, [&](MapCell cell) {
    call.world.nodes.effort().add(map.layer_count() * Effort::visit);
    for (std::size_t layer = only.value_or(0); layer < (only ? *only + 1 : map.layer_count()); ++layer) {
      const TileId tile = map.tiles(layer).at(cell);
      if (tile != 0 && map.asset().kinds[tile].name == name && !visit(layer, cell)) return false;
    }
    return true;
  });
}

}  // namespace

void builtin::cell_at(const Call& call) {
  const Vec2 point = read_vec2(call.arguments + 1) - call.world.space.box(map_node(call)).min;
  call.give(Vec2(map_of(call).layout().cell_at(point)));
}

void builtin::cell_center(const Call& call) {
  constexpr double farthest = 1e9;
  const Vec2 cell(std::floor(call.number(1)), std::floor(call.number(2)));
  if (!Box{Vec2(-farthest), Vec2(farthest)}.contains(cell)) {
    throw RunError(ErrorKind::bad_operand, "a cell's column and row are less than a billion from 0");
  }
  call.give(call.world.space.box(map_node(call)).min + map_of(call).layout().centre_of(MapCell(cell)));
}

void builtin::tile_at(const Call& call) {
  const LiveMap& map = map_of(call);
  const std::optional<std::size_t> layer = layer_named(map, text_argument(call, 3));
  const std::optional<MapCell> cell = cell_argument(call, map);
  if (!cell || map.layer_count() == 0) return call.give(Slot{});
  const TileId tile = map.tiles(layer ? *layer : top_layer(map, *cell)).at(*cell);
  call.give(Slot::reference(Tag::constant_text, map.asset().kinds[tile].text));
}

void builtin::set_tile(const Call& call) {
  LiveMap& map = map_of(call);
  const std::optional<std::size_t> layer = layer_named(map, text_argument(call, 4));
  const std::optional<MapCell> cell = cell_argument(call, map);
  if (!cell) {
    const MapCell cells = map.layout().cells;
    throw RunError(ErrorKind::index_out_of_range,
                   fmt::format("the cell [{}, {}] is outside the map, which has {} columns and {} rows",
                               number_text(call.number(1)), number_text(call.number(2)), cells.x, cells.y));
  }
  if (map.layer_count() == 0) throw RunError(ErrorKind::bad_operand, "this map has no tile layer");
  map.set_tile(layer ? *layer : top_layer(map, *cell), *cell, tile_named(call, map, text_argument(call, 3)));
  call.world.bodies.note_tiles_changed(map_node(call), cell);
}

void builtin::touches(const Call& call) {
  bool found = false;
  for_tiles_under(call, map_of(call), [&found](std::size_t /*layer*/, MapCell /*cell*/) {
    found = true;
    return false;
  });
  call.give(found);
}

void builtin::take(const Call& call) {
  LiveMap& map = map_of(call);
  std::uint64_t count = 0;
  for_tiles_under(call, map, [&](std::size_t layer, MapCell cell) {
    map.set_tile(layer, cell, 0);
    call.world.bodies.note_tiles_changed(map_node(call), cell);
    ++count;
    return true;
  });
  call.give(Slot::whole(count));
}

}  // namespace phame
