#pragma once

#include <memory>
#include <vector>

#include "assets/maps/map_asset.hpp"

namespace phame {

/// The cells of one `tilemap` node, as the game has changed them. A copy is cheap, and changes by itself.
///
///     const MapCell cell = map.layout().cell_at(point);
///     if (map.shape_at(cell).solidity == Solidity::solid) stop_at(map.layout().corner_of(cell));
class LiveMap {
 public:
  explicit LiveMap(std::shared_ptr<const MapAsset> asset);

  [[nodiscard]] const MapAsset& asset() const { return *asset_; }
  [[nodiscard]] const MapLayout& layout() const { return layout_; }
  /// That of its node, unless that is given one.
  [[nodiscard]] Vec2 size() const { return size_; }
  /// For a map that is made from rows.
  void set_tile_size(Vec2 size);
  [[nodiscard]] std::size_t layer_count() const { return layers_.size(); }
  [[nodiscard]] const TileGrid& tiles(std::size_t layer) const { return layers_[layer]; }
  /// The cell is inside the map.
  void set_tile(std::size_t layer, MapCell cell, TileId tile);
  /// Counts the calls of `set_tile`, for whoever keeps something that was worked out from the cells.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  /// On one layer. Outside the map there is nothing.
  [[nodiscard]] TileShape shape_at(MapCell cell, std::size_t layer) const {
    return layout().contains(cell) ? shape_of(layers_[layer].at(cell), layer) : TileShape{};
  }
  /// On all layers together.
  [[nodiscard]] TileShape shape_at(MapCell cell) const {
    TileShape shape;
    if (!layout().contains(cell)) return shape;
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
      if (const TileId tile = layers_[layer].at(cell); tile != 0) shape = merged(shape, shape_of(tile, layer));
    }
    return shape;
  }
  /// What a tile is when it stands on a layer. With `TileGrid::read_row`, this is the way to go over many cells.
  [[nodiscard]] TileShape shape_of(TileId tile, std::size_t layer) const {
    TileShape shape = asset_->kinds[tile].shape;
    if (tile != 0 && shape.solidity == Solidity::none) shape.solidity = asset_->layers[layer].solidity;
    return shape;
  }

 private:
  std::shared_ptr<const MapAsset> asset_;
  std::vector<TileGrid> layers_;
  MapLayout layout_;
  Vec2 size_;
  std::uint64_t revision_ = 0;
};

}  // namespace phame
