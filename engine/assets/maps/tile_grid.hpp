#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <span>
#include <vector>

namespace phame {

/// A column and a row.
using MapCell = glm::ivec2;

/// An index into a map's `kinds`. 0 is the empty cell.
using TileId = std::uint16_t;

/// A layer's cells. Copies share square chunks until one of them is written, and all empty chunks are one, so a copy
/// is cheap and a sparse layer is small.
class TileGrid {
 public:
  static constexpr int chunk_bits = 5;
  static constexpr int chunk_side = 1 << chunk_bits;

  TileGrid() = default;
  explicit TileGrid(MapCell size);

  [[nodiscard]] MapCell size() const { return size_; }
  /// Of the cells that it shares with no other grid.
  [[nodiscard]] std::uint64_t own_bytes() const;
  /// The cell is inside, here and below.
  [[nodiscard]] TileId at(MapCell cell) const { return (*chunks_[chunk_of(cell)])[place_in_chunk(cell)]; }
  void set(MapCell cell, TileId tile) { write_row(cell, {&tile, 1}); }

  /// From `first` to the right.
  void read_row(MapCell first, std::span<TileId> tiles) const;
  void write_row(MapCell first, std::span<const TileId> tiles);

  /// The cells in which it differs from a grid of the same size that it was copied from, in a fixed order.
  [[nodiscard]] std::vector<MapCell> changes_from(const TileGrid& original) const;

 private:
  using Chunk = std::array<TileId, std::size_t{chunk_side} * chunk_side>;

  [[nodiscard]] std::size_t chunk_of(MapCell cell) const {
    return static_cast<std::size_t>(cell.y >> chunk_bits) * chunks_across_ + (cell.x >> chunk_bits);
  }
  static int place_in_chunk(MapCell cell) {
    return (cell.y & (chunk_side - 1)) * chunk_side + (cell.x & (chunk_side - 1));
  }

  MapCell size_{0, 0};
  int chunks_across_ = 0;
  std::vector<std::shared_ptr<Chunk>> chunks_;
};

}  // namespace phame
