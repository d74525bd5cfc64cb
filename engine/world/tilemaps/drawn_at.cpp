#include "world/tilemaps/drawn_at.hpp"

#include <algorithm>

#include "compile/program/map_spawns.hpp"
#include "world/space/placement.hpp"

namespace phame {
namespace {

bool has_tile_at(const LiveMap& map, const TileLayerArt& layer, Vec2 point) {
  const MapCell cell = map.layout().cell_at(point - layer.offset);
  const TileId tile = map.layout().contains(cell) ? map.tiles(layer.index).at(cell) : 0;
  const std::vector<LegendArt>& legend = map.asset().art->legend;
  return tile != 0 && (legend.empty() || legend[tile].color.a > 0);
}

bool has_picture_at(const ImageLayerArt& layer, Vec2 point) {
  const Vec2 within = point - layer.corner;
  return Box{{0, 0}, layer.picture.size()}.contains({layer.repeats_x ? 0 : within.x, layer.repeats_y ? 0 : within.y});
}

bool has_object_at(const Tilemaps::Population& population, const ObjectArt& object, Vec2 point) {
  const MapObjects::Role role = population.is_current ? population.objects->roles[object.index] : MapObjects::Role{};
  // One that has become a node is found as that.
  if (role.spawn || !role.drawn_by_map || !object.visible) return false;
  const Vec2 across = direction(object.rotation);
  return Box::between({0, 0}, object.size).contains(Affine{across, {-across.y, across.x}, object.corner}.undo(point));
}

}  // namespace

bool draws_at(const Tilemaps& tilemaps, NodeId node, Vec2 point) {
  const LiveMap& map = tilemaps.of(node);
  return std::ranges::any_of(map.asset().art->layers, [&](const LayerArt& layer) {
    if (!(layer.tint.a > 0) || layer.parallax != Vec2(1)) return false;
    if (const auto* tiles = std::get_if<TileLayerArt>(&layer.shows)) return has_tile_at(map, *tiles, point);
    if (const auto* image = std::get_if<ImageLayerArt>(&layer.shows)) return has_picture_at(*image, point);
    return std::ranges::any_of(std::get<std::vector<ObjectArt>>(layer.shows), [&](const ObjectArt& object) {
      return has_object_at(tilemaps.population(node), object, point);
    });
  });
}

}  // namespace phame
