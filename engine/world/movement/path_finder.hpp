#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "world/tilemaps/live_map.hpp"

namespace phame {

/// Finds shortest ways between cells that are not solid, by A*. It keeps only room to work in, so an answer depends on
/// nothing but the question, and costs only as much of the map as the search reaches.
class PathFinder {
 public:
  struct Query {
    MapCell from;
    MapCell to;
    /// Allows steps across a corner, where both cells beside it are free. Hexagons have no such steps.
    bool diagonal = false;
    /// Without one, all layers count.
    std::optional<std::size_t> layer = {};
  };

  /// The cells of the way from its end back to, but without, its start. They last until the next call.
  [[nodiscard]] std::span<const MapCell> find(const LiveMap& map, const Query& query);
  /// How many cells the last call read.
  [[nodiscard]] std::size_t cells_read() const { return cells_read_; }

 private:
  class Search;

  /// A cell that has been reached, and by which step.
  struct Arrival {
    std::int32_t column;
    std::int32_t row_and_step;
  };
  /// More than the most by which one step raises the estimate of a way's length.
  static constexpr std::uint32_t bucket_count = 2048;

  /// A byte for each cell, and a margin. All zero between searches.
  std::vector<std::uint8_t> marks_;
  std::vector<std::size_t> marked_strips_;
  /// A ring of stacks, by estimate.
  std::vector<std::vector<Arrival>> buckets_;
  std::vector<MapCell> path_;
  std::size_t cells_read_ = 0;
};

}  // namespace phame
