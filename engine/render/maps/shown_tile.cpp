#include "render/maps/shown_tile.hpp"

#include <algorithm>
#include <cmath>

#include "assets/maps/legend_picture.hpp"

namespace phame {

std::optional<ShownTile> ShownMap::in_cell(TileId kind) const {
  if (art().legend.empty()) return in_box(art().kinds[kind], art().tiles[art().kinds[kind].tile].size);
  const LegendArt& legend = art().legend[kind];
  const Vec2 size = map.layout().tile_size;
  if (!(legend.color.a > 0)) return std::nullopt;
  if (std::holds_alternative<std::monostate>(legend.frame)) return ShownTile{{}, legend.color, size};
  const auto picture = texture != 0 ? legend_picture(legend, assets.texture(texture), texture, size) : std::nullopt;
  return picture ? std::optional(ShownTile{*picture, legend.color, size}) : std::nullopt;
}

ShownTile ShownMap::in_box(FlippedTile tile, Vec2 size) const {
  const TileArt* shown = &art().tiles[tile.tile];
  if (const auto& steps = shown->animation; !steps.empty()) {
    // Rounding error is forgiven, so that a step of 100 ms is six ticks.
    const double time = steps.back().end > 0 ? std::fmod(seconds * 1000 + 1e-6, steps.back().end) : -1;
    shown = &art().tiles[std::ranges::upper_bound(steps, time, {}, &TileArt::Step::end)->tile];
  }
  Vec2 scale = size / shown->picture.size();
  if (shown->keeps_proportions) scale = Vec2(std::min(scale.x, scale.y));
  const Vec2 fitted = shown->keeps_proportions ? shown->picture.size() * scale : size;
  const bool is_hexagon = map.layout().orientation == Orientation::hexagonal;
  // A box's place is that of its bottom left.
  const Vec2 centring = (size - fitted) * Vec2(0.5, -0.5);
  return {shown->picture, Color(1), fitted, shown->offset * scale + centring, tile.flips, is_hexagon};
}

}  // namespace phame
