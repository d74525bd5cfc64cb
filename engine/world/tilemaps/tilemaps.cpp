#include "world/tilemaps/tilemaps.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "assets/maps/legend_picture.hpp"
#include "base/hasher.hpp"
#include "compile/program/map_spawns.hpp"
#include "compile/program/names_to_values.hpp"
#include "world/clocks.hpp"
#include "world/run_error.hpp"
#include "world/tilemaps/rows.hpp"
#include "world/values/heap.hpp"

namespace phame {
namespace {

/// A slot that is not yet given holds a marker, which is no number.
std::uint32_t asset_number(Slot slot) { return slot.number >= 1 ? slot.integer() : 0; }

}  // namespace

Tilemaps::Entry& Tilemaps::entry_of(NodeId node) const {
  const Slot* look = nodes_->look(node);
  Entry& entry = entries_[node];
  if (!entry.map) {
    entry.map.emplace(asset_of(node));
    entry.population.is_current = false;
  }
  if (asset_number(look[map_at]) == 0) {
    const Vec2 tile_size = rows_tile_size(look);
    if (tile_size != entry.map->layout().tile_size) entry.map->set_tile_size(tile_size);
  }
  return entry;
}

std::shared_ptr<const MapAsset> Tilemaps::asset_of(NodeId node) const {
  const Slot* look = nodes_->look(node);
  if (const std::uint32_t map = asset_number(look[map_at])) return program_->assets.maps[map - 1];
  const std::string_view rows = look[rows_at].is(Tag::uninitialised) ? "" : heap_->text(look[rows_at]);
  nodes_->effort().add(rows.size() * Effort::placing);
  return map_from_rows(rows, program_->classes[nodes_->record(node).class_id].legend, rows_tile_size(look));
}

Vec2 Tilemaps::rows_tile_size(const Slot* look) const {
  const std::uint32_t texture = asset_number(look[look_offset(NodeKind::tilemap, "texture")]);
  const Slot* given = look + look_offset(NodeKind::tilemap, "tile_size");
  if (given[0].is_marker() || given[1].is_marker()) {
    return default_tile_size(texture != 0 ? &program_->assets.texture(texture) : nullptr);
  }
  // A tween may pass through 0, and drawing must not be what finds an error.
  constexpr double least_size = 1.0 / 1024;
  return {std::max(given[0].number, least_size), std::max(given[1].number, least_size)};
}

NodeId Tilemaps::on_stage(Spawned spawned) const {
  return nodes_->on_stage(spawned.node) && nodes_->record(spawned.node).serial == spawned.serial ? spawned.node : 0;
}

double Tilemaps::seconds(NodeId node) const { return (*clocks_)[nodes_->record(node).clock].now / clocks_->unit_rate; }

bool Tilemaps::has_source(NodeId node) const {
  const Slot* look = nodes_->look(node);
  return std::none_of(look + map_at, look + look_size(NodeKind::tilemap),
                      [](Slot slot) { return slot.is(Tag::uninitialised); });
}

void Tilemaps::hash(NodeId node, Hasher& hasher) const {
  const LiveMap& map = of(node);
  for (std::size_t layer = 0; layer < map.layer_count(); ++layer) {
    const MapAsset& asset = map.asset();
    for (const MapCell cell : map.tiles(layer).changes_from(asset.layers[layer].tiles)) {
      for (const std::uint64_t number : std::array<std::uint64_t, 3>{layer, cell.x + 0ULL, cell.y + 0ULL}) {
        hasher.add(number);
      }
      hasher.add(asset.kinds[map.tiles(layer).at(cell)].name);
    }
  }
}

std::optional<std::size_t> layer_named(const LiveMap& map, std::string_view name) {
  if (name.empty()) return std::nullopt;
  const std::vector<TileLayer>& layers = map.asset().layers;
  const auto found = std::ranges::find(layers, name, &TileLayer::name);
  if (found != layers.end()) return found - layers.begin();
  std::vector<std::string> names;
  for (const TileLayer& layer : layers) {
    if (!layer.name.empty()) names.push_back(layer.name);
  }
  throw RunError(ErrorKind::bad_operand, fmt::format("this map has no tile layer '{}'", name),
                 suggest_one_of(name, names));
}

}  // namespace phame
