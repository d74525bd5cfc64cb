#include "render/maps/tile_painter.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "world/tilemaps/cells_under.hpp"

namespace phame {
namespace {

/// Calls `visit` for every `step`th cell of a range, from the back to the front.
template <typename Visit>
void in_drawing_order(const MapLayout& layout, const MapArt& art, CellRange range, int step, Visit visit) {
  const MapCell first = range.first / step;
  const MapCell last = range.last / step;
  if (layout.orientation == Orientation::isometric) {
    for (int sum = first.x + first.y; sum <= last.x + last.y; ++sum) {
      for (int x = std::max(first.x, sum - last.y); x <= std::min(last.x, sum - first.y); ++x) {
        visit(MapCell(x, sum - x) * step);
      }
    }
    return;
  }
  const bool is_plain = layout.orientation == Orientation::orthogonal;
  // Where columns are staggered, those that are shifted down come after the others of their row.
  const int rounds = layout.is_staggered() && layout.stagger_axis == 0 ? 2 : 1;
  for (int row = first.y; row <= last.y; ++row) {
    const int y = is_plain && art.draws_upwards ? first.y + last.y - row : row;
    for (int round = 0; round < rounds; ++round) {
      for (int column = first.x; column <= last.x; ++column) {
        const int x = is_plain && art.draws_leftwards ? first.x + last.x - column : column;
        if (rounds == 1 || layout.is_shifted(x * step) == (round == 1)) visit(MapCell(x, y) * step);
      }
    }
  }
}

/// Where cells are smaller than this many pixels, one tile stands for several.
constexpr double least_area = 8;

}  // namespace

void TilePainter::paint_layer(const ShownMap& shown, const TileGrid& tiles, const Brush& brush) {
  const MapLayout& layout = shown.map.layout();
  const Box seen = seen_by(brush);
  const CellRange range =
      cells_around(layout, shown.reaching({seen.min - layout.tile_size, seen.max + layout.tile_size}));
  if (range.first.x > range.last.x || range.first.y > range.last.y) return;
  const double area = std::abs(brush.to_pixels.determinant()) * layout.tile_size.x * layout.tile_size.y;
  const MapCell across = range.last - range.first + 1;
  int step = 1;
  // A small map stays exact however small it is drawn.
  constexpr double few_cells = 65536;
  while (area * step * step < least_area && 1.0 * across.x * across.y > few_cells * step * step) step *= 2;

  const std::uint64_t cells = std::uint64_t{1} * (across.x / step + 1) * (across.y / step + 1);
  list_->spend(cells * drawing_cost::look);

  // Places count from the middle of the view, so that floats are as exact far out in a map as near its corner.
  const Vec2 middle = glm::round(seen.centre());
  const Vec2 half_view = seen.size() / 2.0 + 1.0;
  const std::uint32_t space = list_->add_space(brush.to_pixels * Affine{.offset = middle});
  // A snapped box that is thinner than a pixel fades, which would let what is behind the map show through.
  const Vec2 pixels = Vec2(glm::length(brush.to_pixels.x_axis), glm::length(brush.to_pixels.y_axis)) * layout.tile_size;
  const std::uint32_t flags =
      std::min(pixels.x, pixels.y) * step < 1 ? looks_->image_flags() & ~style_flag::snapped : looks_->image_flags();
  const auto make_stamp = [&](TileId kind) {
    const std::optional<ShownTile> tile = shown.in_cell(kind);
    return tile ? stamp_of(shown.assets, *tile, brush.color, flags | style_flag::hard_edges) : Stamp{};
  };
  stamps_.forget(shown.map.asset().kinds.size());
  const Vec2 to_base = Vec2(layout.orientation == Orientation::isometric ? (1 - step) * layout.tile_size.x / 2 : 0,
                            step * layout.tile_size.y);
  in_drawing_order(layout, shown.art(), range, step, [&](MapCell cell) {
    const TileId kind = tiles.at(cell);
    if (kind == 0) return;
    const Stamp& stamp = stamps_.of(kind, make_stamp);
    const Vec2 position = layout.corner_of(cell) + to_base + stamp.centre * Vec2(step) - middle;
    const Vec2 outside = glm::abs(position) - half_view - stamp.reach * Vec2(step);
    if (stamp.instance.style == 0 || outside.x > 0 || outside.y > 0) return;
    Instance instance = stamp.instance;
    instance.position = position;
    instance.scale *= step;
    instance.style |= list_->use(stamp.material, brush.blend, brush.clip);
    instance.space = space;
    list_->add(instance);
    // Tiles that are far larger than their cells can be seen from anywhere in the map.
    if (list_->instances().size() % 4096 == 0) list_->spend(0);
  });
}

void TilePainter::paint_one(const Assets& assets, const ShownTile& tile, const Brush& brush) {
  const Box around = Box::between(tile.offset, tile.offset + tile.size * Vec2(1, -1));
  const double slack = (tile.flips & (tile_flip::diagonal | tile_flip::third)) != 0 ? glm::length(tile.size) : 0;
  if (!Box{around.min - slack, around.max + slack}.overlaps(seen_by(brush))) return;
  const Stamp stamp = stamp_of(assets, tile, brush.color, looks_->image_flags());
  Instance instance = stamp.instance;
  instance.style |=
      list_->use(stamp.material, brush.blend, brush.clip, tile.size.x * tile.size.y * brush.to_pixels.determinant());
  instance.space = list_->add_space(brush.to_pixels * Affine{.offset = stamp.centre});
  list_->add(instance);
}

TilePainter::Stamp TilePainter::stamp_of(const Assets& assets, const ShownTile& tile, const Color& color,
                                         std::uint32_t flags) {
  const auto has = [&tile](std::uint8_t flip) { return (tile.flips & flip) != 0; };
  const Vec2 half = tile.size / 2.0;
  Vec2 centre = tile.offset + Vec2(half.x, -half.y);
  Vec2 scale(has(tile_flip::horizontal) ? -1 : 1, has(tile_flip::vertical) ? -1 : 1);
  double degrees = 0;
  if (tile.is_hexagon) {
    degrees = (has(tile_flip::diagonal) ? 60 : 0) + (has(tile_flip::third) ? 120 : 0);
  } else if (has(tile_flip::diagonal)) {
    // A quarter turn that keeps the box's bottom left where it is.
    degrees = 90;
    scale = {scale.y, -scale.x};
    centre += half.y - half.x;
  }
  const Box box{-half, half};
  const Style style =
      tile.picture.texture == 0 ? Style(box, flags) : Style(box, flags, cells_->find(assets, tile.picture, {}));
  const Instance instance{
      {0, 0}, scale, to_turn(degrees * std::numbers::pi / 180), to_tint(color * tile.color), looks_->add(style), 0};
  return {instance, style.material(), centre, degrees == 0 ? half : Vec2(glm::length(half))};
}

}  // namespace phame
