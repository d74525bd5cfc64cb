#pragma once

#include "render/brush.hpp"
#include "render/look_styles.hpp"
#include "render/maps/shown_tile.hpp"
#include "render/maps/tile_cells.hpp"

namespace phame {

/// Draws tiles one by one, in Tiled's order. That suits any orientation, and tiles of any size.
class TilePainter {
 public:
  TilePainter(DrawList& list, LookStyles& looks, TileCells& cells) : list_(&list), looks_(&looks), cells_(&cells) {}

  /// The brush's zero point is the map's top left.
  void paint_layer(const ShownMap& shown, const TileGrid& tiles, const Brush& brush);
  /// With the bottom left of its box at the brush's zero point.
  void paint_one(const Assets& assets, const ShownTile& tile, const Brush& brush);

 private:
  struct Stamp {
    /// All but its place and space. Its style is 0 if it shows nothing.
    Instance instance;
    Material material;
    /// From the bottom left of its box.
    Vec2 centre;
    /// From its centre.
    Vec2 reach;
  };

  Stamp stamp_of(const Assets& assets, const ShownTile& tile, const Color& color, std::uint32_t flags);

  DrawList* list_;
  LookStyles* looks_;
  TileCells* cells_;
  KindMemo<Stamp> stamps_;
};

}  // namespace phame
