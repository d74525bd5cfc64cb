#include "assets/tiled/tile_layers.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace phame::tiled {
namespace {

/// Tiled measures an infinite map in chunks of this side, whatever size it saves them in.
constexpr int editor_chunk = 16;
constexpr std::int64_t farthest_cell = 1'000'000'000;

MapCell size_of(const Element& element, int least) {
  const MapCell size(element.whole("width", least, INT32_MAX), element.whole("height", least, INT32_MAX));
  check_limit(std::max(size.x, size.y), limits::map_side, element.place_of("width"));
  return size;
}

MapCell corner_of(const Element& element) {
  return {element.whole("x", -farthest_cell, farthest_cell, 0), element.whole("y", -farthest_cell, farthest_cell, 0)};
}

/// Leaves out what lies outside the grid.
void write_cut(TileGrid& grid, MapCell first, std::span<const TileId> row) {
  const std::int64_t from = std::max(first.x, 0);
  const std::int64_t to = std::min<std::int64_t>(first.x + std::ssize(row), grid.size().x);
  if (first.y < 0 || first.y >= grid.size().y || from >= to) return;
  grid.write_row(MapCell(from, first.y), row.subspan(from - first.x, to - from));
}

}  // namespace

TileLayers::TileLayers(const File& file, const Tilesets& tilesets, const GidRanges& ranges, MapAsset& map, MapArt& art)
    : file_(&file), tilesets_(&tilesets), ranges_(&ranges), map_(&map), art_(&art) {
  art.kinds.resize(1);
}

template <typename Take>
void TileLayers::read_rows(const Element& layer, Take take) {
  const Element* data = layer.child("data");
  if (data == nullptr) layer.fail("", "this layer has no 'data'");
  CellReader reader(*file_, *data);
  std::vector<Gid> gids;
  std::vector<TileId> tiles;
  const auto read_block = [&](const Element& holder, MapCell corner, MapCell size) {
    const std::uint64_t count = std::uint64_t{1} * size.x * size.y;
    check_limit(cells_read_ += count, limits::map_cells, holder.place);
    reader.start(holder, count);
    gids.resize(size.x);
    tiles.resize(size.x);
    for (int y = 0; y < size.y; ++y) {
      reader.read(gids);
      for (std::size_t x = 0; x < gids.size(); ++x) {
        constexpr Gid golden_ratio = 0x9E3779B1;
        Known& known = recent_[gids[x] * golden_ratio >> (32U - recent_bits)];
        if (known.gid != gids[x]) known = {gids[x], kind_of(gids[x], reader)};
        tiles[x] = known.tile;
      }
      take(corner + MapCell(0, y), std::span<const TileId>(tiles));
    }
    reader.finish();
  };
  for (const Element& chunk : data->children) read_block(chunk, corner_of(layer) + corner_of(chunk), size_of(chunk, 1));
  const bool blank = data->cells.find_first_not_of(" \t\n") == std::string_view::npos;
  if (data->children.empty() && !(blank && file_->root().flag("infinite"))) {
    read_block(*data, corner_of(layer), size_of(layer.has("width") ? layer : file_->root(), 0));
  }
}

MapCell TileLayers::read(std::span<const Element* const> layers) {
  MapCell zero{0, 0};
  if (file_->root().flag("infinite")) {
    zero = read_infinite(layers);
  } else {
    make_grids(size_of(file_->root(), 0));
    for (std::size_t i = 0; i < layers.size(); ++i) {
      read_rows(*layers[i], [&](MapCell first, auto row) { write_cut(map_->layers[i].tiles, first, row); });
    }
  }
  name_all_tiles();
  return zero;
}

MapCell TileLayers::read_infinite(std::span<const Element* const> layers) {
  MapCell least(INT32_MAX);
  MapCell most(INT32_MIN);
  std::vector<std::deque<Piece>> pieces(layers.size());
  for (std::size_t i = 0; i < layers.size(); ++i) {
    read_rows(*layers[i], [&](MapCell first, std::span<const TileId> row) {
      const auto used = std::ranges::find_if(row, std::identity());
      if (used == row.end()) return;
      const auto last = std::find_if(row.rbegin(), row.rend(), std::identity());
      least = glm::min(least, first + MapCell(used - row.begin(), 0));
      most = glm::max(most, first + MapCell(row.rend() - last - 1, 0));
      const int width = static_cast<int>(row.size());
      const auto goes_on = [&](const Piece& piece) {
        return piece.width == width && piece.corner + MapCell(0, piece.tiles.size() / width) == first;
      };
      if (pieces[i].empty() || !goes_on(pieces[i].back())) pieces[i].push_back({first, width, {}});
      pieces[i].back().tiles.insert(pieces[i].back().tiles.end(), row.begin(), row.end());
    });
  }
  if (least.x > most.x) {
    make_grids({1, 1});
    return {0, 0};
  }
  least &= -editor_chunk;
  most |= editor_chunk - 1;
  check_limit(std::max(std::int64_t{most.x} - least.x, std::int64_t{most.y} - least.y) + 1, limits::map_side,
              file_->root().place);
  make_grids(most - least + 1);
  for (std::size_t i = 0; i < layers.size(); ++i) {
    // Each is freed as the grid grows, so that the two are never whole together.
    for (; !pieces[i].empty(); pieces[i].pop_front()) {
      const Piece& piece = pieces[i].front();
      for (std::size_t at = 0; at < piece.tiles.size(); at += piece.width) {
        write_cut(map_->layers[i].tiles, piece.corner - least + MapCell(0, at / piece.width),
                  std::span(piece.tiles).subspan(at, piece.width));
      }
    }
  }
  return -least;
}

void TileLayers::make_grids(MapCell cells) {
  // Even an empty layer takes a little for each chunk.
  constexpr std::uint64_t empty_cells_as_one = 64;
  check_limit(map_->layers.size() * cells.x * cells.y / empty_cells_as_one, limits::map_cells, file_->root().place);
  map_->layout.cells = cells;
  for (TileLayer& layer : map_->layers) layer.tiles = TileGrid(cells);
}

TileId TileLayers::kind_of(Gid gid, const CellReader& reader) {
  if (gid << (32U - flip_shift) == 0) return 0;
  if (const auto found = kinds_.find(gid); found != kinds_.end()) return found->second;
  const std::optional<FlippedTile> tile = tilesets_->find(*ranges_, gid);
  if (!tile) fail_gid(gid, reader.place());
  if (map_->kinds.size() > limits::tile_kinds.most) check_limit(map_->kinds.size(), limits::tile_kinds, reader.place());
  return kinds_[gid] = add_kind(*tile);
}

TileId TileLayers::add_kind(FlippedTile tile) {
  const Tile& facts = tilesets_->tiles()[tile.tile];
  map_->kinds.push_back({facts.name, flipped(facts.shape, tile.flips)});
  art_->kinds.push_back(tile);
  return static_cast<TileId>(map_->kinds.size() - 1);
}

/// So that `set_tile` can place the first tile of each name, though no layer uses it.
void TileLayers::name_all_tiles() {
  for (const auto& [first, ids] : *ranges_) {
    for (const auto& [id, index] : *ids) {
      const Tile& tile = tilesets_->tiles()[index];
      if (tile.fault || map_->named.contains(tile.name)) continue;
      if (const auto used = kinds_.find(first + id); used != kinds_.end()) {
        map_->named[tile.name] = used->second;
      } else if (map_->kinds.size() <= limits::tile_kinds.most) {
        map_->named[tile.name] = add_kind({index});
      }
    }
  }
}

}  // namespace phame::tiled
