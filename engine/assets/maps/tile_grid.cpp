#include "assets/maps/tile_grid.hpp"

#include <algorithm>

namespace phame {
namespace {

constexpr int side = TileGrid::chunk_side;

/// How many of `count` cells from `first` to the right lie in its chunk.
std::size_t run_in_chunk(MapCell first, std::size_t count) {
  return std::min<std::size_t>(count, side - first.x % side);
}

}  // namespace

TileGrid::TileGrid(MapCell size)
    : size_(size),
      chunks_across_((size.x + side - 1) / side),
      chunks_(static_cast<std::size_t>(chunks_across_) * ((size.y + side - 1) / side), std::make_shared<Chunk>()) {}

std::uint64_t TileGrid::own_bytes() const {
  return sizeof(Chunk) * std::ranges::count_if(chunks_, [](const auto& chunk) { return chunk.use_count() == 1; });
}

void TileGrid::read_row(MapCell first, std::span<TileId> tiles) const {
  while (!tiles.empty()) {
    const std::size_t run = run_in_chunk(first, tiles.size());
    std::copy_n(chunks_[chunk_of(first)]->data() + place_in_chunk(first), run, tiles.data());
    first.x += static_cast<int>(run);
    tiles = tiles.subspan(run);
  }
}

void TileGrid::write_row(MapCell first, std::span<const TileId> tiles) {
  while (!tiles.empty()) {
    const std::span<const TileId> run = tiles.first(run_in_chunk(first, tiles.size()));
    std::shared_ptr<Chunk>& chunk = chunks_[chunk_of(first)];
    if (!std::equal(run.begin(), run.end(), chunk->data() + place_in_chunk(first))) {
      if (chunk.use_count() > 1) chunk = std::make_shared<Chunk>(*chunk);
      std::ranges::copy(run, chunk->data() + place_in_chunk(first));
    }
    first.x += static_cast<int>(run.size());
    tiles = tiles.subspan(run.size());
  }
}

std::vector<MapCell> TileGrid::changes_from(const TileGrid& original) const {
  std::vector<MapCell> changes;
  for (int chunk = 0; chunk < static_cast<int>(chunks_.size()); ++chunk) {
    if (chunks_[chunk] == original.chunks_[chunk]) continue;
    const MapCell corner = MapCell(chunk % chunks_across_, chunk / chunks_across_) * side;
    for (int i = 0; i < side * side; ++i) {
      if ((*chunks_[chunk])[i] != (*original.chunks_[chunk])[i])
        changes.push_back(corner + MapCell(i % side, i / side));
    }
  }
  return changes;
}

}  // namespace phame
