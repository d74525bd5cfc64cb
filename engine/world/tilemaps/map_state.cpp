#include "world/tilemaps/map_state.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "compile/program/map_spawns.hpp"
#include "world/saving/archive.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

/// The cells of one layer that have become one tile.
struct ChangedCells {
  std::size_t layer = 0;
  std::string tile;
  /// A column, a row and a length for each.
  std::vector<double> runs;
};

std::vector<ChangedCells> changed_cells(const LiveMap& map) {
  std::vector<ChangedCells> all;
  for (std::size_t layer = 0; layer < map.layer_count(); ++layer) {
    std::map<TileId, std::vector<double>> by_tile;
    for (const MapCell cell : map.tiles(layer).changes_from(map.asset().layers[layer].tiles)) {
      std::vector<double>& runs = by_tile[map.tiles(layer).at(cell)];
      if (runs.empty() || runs.end()[-2] != cell.y || runs.end()[-3] + runs.back() != cell.x) {
        runs.insert(runs.end(), {static_cast<double>(cell.x), static_cast<double>(cell.y), 0});
      }
      ++runs.back();
    }
    for (auto& [tile, runs] : by_tile) all.push_back({layer, map.asset().kinds[tile].name, std::move(runs)});
  }
  return all;
}

/// Returns how many cells it has set.
double change_cells(LiveMap& map, const ChangedCells& change) {
  const auto named = map.asset().named.find(change.tile);
  require_fit(change.tile.empty() || named != map.asset().named.end(), "a map has no such tile");
  require_fit(change.layer < map.layer_count() && change.runs.size() % 3 == 0, "a map has no such layer");
  const Vec2 cells(map.layout().cells);
  double total = 0;
  for (auto run = change.runs.begin(); run != change.runs.end(); run += 3) {
    const auto [x, y, length] = std::array{run[0], run[1], run[2]};
    total += length;
    require_fit(x >= 0 && y >= 0 && length >= 1 && x + length <= cells.x && y < cells.y && total <= cells.x * cells.y,
                "a cell is outside its map");
    for (int i = 0; i < static_cast<int>(length); ++i) {
      map.set_tile(change.layer, MapCell(Vec2{x, y}) + MapCell{i, 0}, change.tile.empty() ? TileId{0} : named->second);
    }
  }
  return total;
}

void describe_cells(LiveMap& map, Archive& archive) {
  std::vector<ChangedCells> changes = archive.is_reading() ? std::vector<ChangedCells>() : changed_cells(map);
  archive.each("changes", changes, [](Archive& item, ChangedCells& change) {
    item.whole("layer", change.layer);
    item.text("tile", change.tile);
    item.numbers("runs", change.runs);
  });
  if (!archive.is_reading()) return;
  const Vec2 cells(map.layout().cells);
  double left = cells.x * cells.y * static_cast<double>(map.layer_count());
  for (const ChangedCells& change : changes) {
    left -= change_cells(map, change);
    require_fit(left >= 0, "a cell is changed twice");
  }
}

}  // namespace

void describe_map(World& world, NodeId node, Archive& archive) {
  Tilemaps& tilemaps = world.tilemaps;
  describe_cells(tilemaps.of(node), archive);
  Tilemaps::Population& population = tilemaps.population(node);
  std::vector<NodeId> made;
  made.reserve(population.nodes.size());
  for (const Tilemaps::Spawned spawned : population.nodes) made.push_back(tilemaps.on_stage(spawned));
  archive.nodes("made", made);
  if (!archive.is_reading()) return;

  population.is_current = true;
  if (const std::uint32_t number = world.nodes.look(node)[map_at].integer()) {
    const auto objects = world.scene->map_objects.find(number);
    population.is_current = objects != world.scene->map_objects.end();
    require_fit(population.is_current || !world.nodes.on_stage(node), "a map belongs to another scene");
    if (!population.is_current) return;
    population.objects = objects->second.get();
    require_fit(made.empty() || made.size() == population.objects->spawns.size(), "a map has other objects");
    made.resize(population.objects->spawns.size());
  }
  for (const NodeId child : made) population.nodes.push_back({child, world.nodes.record(child).serial});
}

}  // namespace phame
