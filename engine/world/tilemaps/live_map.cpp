#include "world/tilemaps/live_map.hpp"

namespace phame {

LiveMap::LiveMap(std::shared_ptr<const MapAsset> asset)
    : asset_(std::move(asset)), layout_(asset_->layout), size_(asset_->size) {
  for (const TileLayer& layer : asset_->layers) layers_.push_back(layer.tiles);
}

void LiveMap::set_tile_size(Vec2 size) {
  layout_.tile_size = size;
  size_ = layout_.extent();
  ++revision_;
}

void LiveMap::set_tile(std::size_t layer, MapCell cell, TileId tile) {
  layers_[layer].set(cell, tile);
  ++revision_;
}

}  // namespace phame
