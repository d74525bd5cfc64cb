#include "render/maps/map_painter.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "compile/program/map_spawns.hpp"
#include "world/tilemaps/tilemaps.hpp"

namespace phame {
namespace {

Brush moved(Brush brush, Vec2 by) {
  brush.to_pixels.offset = brush.to_pixels.apply(by);
  return brush;
}

/// A rough test, at any angle, which turns most of a large map's objects away cheaply.
bool may_reach(const ObjectArt& object, const MapArt& art, const Box& seen) {
  Vec2 reach = glm::abs(object.size);
  if (const auto* tile = std::get_if<FlippedTile>(&object.shows)) {
    const TileArt& drawn = art.tiles[tile->tile];
    reach *= 2.0 + glm::abs(drawn.offset) / drawn.picture.size();
  }
  const double radius = reach.x + reach.y;
  return Box{object.corner - radius, object.corner + radius}.overlaps(seen);
}

}  // namespace

void MapPainter::begin_frame(const WorldView& view, const PoseReader& poses) {
  view_ = &view;
  poses_ = &poses;
  grids_.begin_frame(view.window.pixel_art);
}

void MapPainter::paint(NodeId node, Layers which, const Inherited& own, const Brush& brush) {
  if (brush.clip.empty() || !std::isnormal(brush.to_pixels.determinant())) return;
  const Tilemaps& tilemaps = view_->space.tilemaps();
  const ShownMap shown{view_->assets, tilemaps.of(node),
                       view_->nodes.look(node)[look_offset(NodeKind::tilemap, "texture")].integer(),
                       tilemaps.seconds(node)};
  const std::span<const LayerArt> all = shown.art().layers;
  const MapObjects* objects = tilemaps.population(node).objects;
  const std::size_t under = std::min(objects != nullptr ? objects->layers_under_children : all.size(), all.size());
  const Vec2 looked_from_origin =
      own.view_centre ? brush.to_pixels.undo(*own.view_centre) - shown.art().parallax_origin : Vec2(0);

  for (const LayerArt& layer : which == Layers::under_children ? all.first(under) : all.subspan(under)) {
    list_->spend(drawing_cost::placing);
    Brush pen = moved(brush, (1.0 - layer.parallax) * looked_from_origin);
    pen.color *= layer.tint;
    pen.blend = inherit(layer.blend, brush.blend);
    if (const auto* tiles = std::get_if<TileLayerArt>(&layer.shows)) {
      pen = moved(pen, tiles->offset);
      const TileGrid& grid = shown.map.tiles(tiles->index);
      if (!uses_grids_ || !grids_.paint(shown, grid, pen)) tiles_.paint_layer(shown, grid, pen);
    } else if (const auto* image = std::get_if<ImageLayerArt>(&layer.shows)) {
      paint_image(*image, moved(pen, image->corner));
    } else {
      paint_objects(node, shown, std::get<std::vector<ObjectArt>>(layer.shows), pen);
    }
  }
}

void MapPainter::paint_image(const ImageLayerArt& image, Brush brush) {
  const Vec2 size = image.picture.size();
  if (!image.repeats_x && !image.repeats_y) {
    return tiles_.paint_one(view_->assets, {image.picture, Color(1), size}, moved(brush, {0, size.y}));
  }
  const Vec2 reach = Vec2(image.repeats_x, image.repeats_y) * farthest;
  patterns_->paint_repeated(looks_->picture(image.picture.texture, 0, Cut::repeating), {-reach, size + reach}, {0, 0},
                            brush);
}

void MapPainter::paint_objects(NodeId map, const ShownMap& shown, std::span<const ObjectArt> objects,
                               const Brush& brush) {
  const Tilemaps::Population& population = view_->space.tilemaps().population(map);
  const Box seen = seen_by(brush);
  list_->spend(objects.size() * drawing_cost::look);
  for (const ObjectArt& object : objects) {
    const MapObjects::Role role = population.is_current ? population.objects->roles[object.index] : MapObjects::Role{};
    if (!role.drawn_by_map || (!role.spawn && !may_reach(object, shown.art(), seen))) continue;
    const std::optional<NodeId> node =
        role.spawn ? std::optional(view_->space.tilemaps().on_stage(population.nodes[*role.spawn])) : std::nullopt;
    paint_object(map, shown, object, node, brush);
  }
}

void MapPainter::paint_object(NodeId map, const ShownMap& shown, const ObjectArt& object, std::optional<NodeId> node,
                              Brush brush) {
  std::optional<Vec2> size;
  if (node) {
    size = follow(map, *node, brush);
  } else if (object.visible) {
    const Vec2 across = direction(object.rotation);
    brush.to_pixels = brush.to_pixels * Affine{across, {-across.y, across.x}, object.corner};
    size = object.size;
  }
  if (!size) return;
  brush.color.a *= object.opacity;
  if (const auto* tile = std::get_if<FlippedTile>(&object.shows)) {
    tiles_.paint_one(shown.assets, shown.in_box(*tile, *size), moved(brush, {0, size->y}));
  } else {
    paint_text(std::get<TextArt>(object.shows), *size, brush);
  }
}

std::optional<Vec2> MapPainter::follow(NodeId map, NodeId node, Brush& brush) const {
  const NodeStore& nodes = view_->nodes;
  if (node == 0 || nodes.parent(node) != map || !nodes.look(node)[look_offset("visible")].flag()) return std::nullopt;
  const DrawnPose pose = poses_->read<true>(node);
  const Box box = view_->space.box(node);
  const Box map_box = view_->space.box(map);
  brush.to_pixels = brush.to_pixels * Affine{.offset = -map_box.min} *
                    local_transform(poses_->placement(node, pose), nodes.look(node), box, map_box) *
                    Affine{.offset = box.min};
  brush.color *= read_color(nodes.look(node) + look_offset("color")) * Color(1, 1, 1, pose.alpha);
  return std::isnormal(brush.to_pixels.determinant()) ? std::optional(box.size()) : std::nullopt;
}

void MapPainter::paint_text(const TextArt& text, Vec2 size, Brush brush) {
  if (!Box::between({0, 0}, size).overlaps(seen_by(brush))) return;
  list_->spend(text.text.size() * drawing_cost::text_byte);
  shaper_.lay_out(text.text, {text.font_size, text.wraps ? size.x : 0, 1, static_cast<Align>(2 * text.alignment.x)},
                  layout_);
  brush = moved(brush, (size - layout_.size) * text.alignment);
  brush.color *= text.color;
  text_->paint(layout_, layout_.characters, brush, text.bold ? text.font_size / 40 : 0);
}

}  // namespace phame
