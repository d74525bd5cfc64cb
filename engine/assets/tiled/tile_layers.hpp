#pragma once

#include <unordered_map>

#include "assets/maps/map_asset.hpp"
#include "assets/tiled/tilesets.hpp"

namespace phame::tiled {

/// Reads a map's tile layers. Each gid that they use becomes one of the map's kinds.
class TileLayers {
 public:
  TileLayers(const File& file, const Tilesets& tilesets, const GidRanges& ranges, MapAsset& map, MapArt& art);

  /// Fills in `layout.cells` and the layers' grids, and returns the cell that Tiled calls 0, 0. Only in an infinite
  /// map, which is cut down to its chunks, is that not the first.
  MapCell read(std::span<const Element* const> layers);

 private:
  struct Known {
    Gid gid = 0;
    TileId tile = 0;
  };
  /// Part of a layer of an infinite map.
  struct Piece {
    MapCell corner;
    int width;
    std::vector<TileId> tiles;
  };
  static constexpr unsigned recent_bits = 14;

  /// Calls `take(first cell, tiles)` for each row of the layer's data or chunks.
  template <typename Take>
  void read_rows(const Element& layer, Take take);
  MapCell read_infinite(std::span<const Element* const> layers);
  void make_grids(MapCell cells);
  TileId kind_of(Gid gid, const CellReader& reader);
  TileId add_kind(FlippedTile tile);
  void name_all_tiles();

  const File* file_;
  const Tilesets* tilesets_;
  const GidRanges* ranges_;
  MapAsset* map_;
  MapArt* art_;
  std::vector<Known> recent_ = std::vector<Known>(1U << recent_bits);
  /// Only looked up, never walked.
  std::unordered_map<Gid, TileId> kinds_;
  std::uint64_t cells_read_ = 0;
};

}  // namespace phame::tiled
