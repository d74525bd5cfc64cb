#pragma once

#include <span>

#include "render/brush.hpp"
#include "render/maps/shown_tile.hpp"
#include "render/maps/tile_cells.hpp"
#include "render/maps/tile_pass.hpp"

namespace phame {

/// Turns the part of an orthogonal layer that is on the screen into a `TilePass`, or into one more layer of the last.
class GridPainter {
 public:
  GridPainter(DrawList& list, TileCells& cells) : list_(&list), cells_(&cells) {}

  void begin_frame(bool pixel_art);
  /// The brush's zero point is the map's top left. False, with nothing drawn, if this is no way to draw the layer.
  bool paint(const ShownMap& shown, const TileGrid& tiles, const Brush& brush);

  [[nodiscard]] std::span<const TilePass> passes() const { return {passes_.data(), pass_count_}; }

 private:
  /// The cells that are drawn: every `step`th, where they are smaller than pixels. Both corners count in steps.
  struct Window {
    MapCell first;
    MapCell size;
    MapCell step;
  };
  static constexpr std::uint32_t misfit = ~0U;

  static Window window_of(const ShownMap& shown, const Brush& brush);
  /// Fills `corners_`, and returns how many cells have a tile; none if one does not fit its cell.
  std::optional<std::size_t> gather(const ShownMap& shown, const TileGrid& tiles, const Window& window, Pixels texels);
  std::uint32_t corner_of(const ShownMap& shown, TileId kind, Pixels texels);
  void add_layer(const TilePass::Grid& grid, const Color& tint);

  DrawList* list_;
  TileCells* cells_;
  bool pixel_art_ = false;
  /// Only the first `pass_count_` are this frame's; the others keep their storage.
  std::vector<TilePass> passes_;
  std::size_t pass_count_ = 0;
  /// How many instances the list had just after the last pass.
  std::size_t instances_after_pass_ = 0;
  KindMemo<std::uint32_t> known_;
  std::vector<TileId> row_;
  std::vector<std::uint32_t> corners_;
};

}  // namespace phame
