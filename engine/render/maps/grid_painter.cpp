#include "render/maps/grid_painter.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/clipping.hpp"
#include "render/styles.hpp"

namespace phame {
namespace {

/// Every GPU takes a texture of this side, and it is more cells than a screen has pixels for.
constexpr int most_across = 2048;

/// The size that every tile's picture must have: a cell's, or in a legend that of the first frame.
Pixels texels_of(const ShownMap& shown) {
  if (shown.art().legend.empty()) return shown.map.layout().tile_size;
  for (std::size_t kind = 1; kind < shown.art().legend.size(); ++kind) {
    const std::optional<ShownTile> tile = shown.in_cell(static_cast<TileId>(kind));
    if (tile && tile->picture.texture != 0) return tile->picture.size();
  }
  return {1, 1};
}

}  // namespace

void GridPainter::begin_frame(bool pixel_art) {
  pixel_art_ = pixel_art;
  pass_count_ = 0;
}

bool GridPainter::paint(const ShownMap& shown, const TileGrid& tiles, const Brush& brush) {
  const MapLayout& layout = shown.map.layout();
  if (layout.orientation != Orientation::orthogonal || brush.blend != Blend::normal || brush.clip.turned != 0)
    return false;
  const Box whole = brush.to_pixels.apply(Box{layout.origin, layout.origin + layout.extent()});
  const Clip clip = touched_pixels(brush.clip, whole);
  if (clip.empty()) return false;

  const Window window = window_of(shown, brush);
  list_->spend(drawing_cost::look * (std::uint64_t{1} * window.size.x * window.size.y + shown.art().legend.size()));
  const Pixels texels = texels_of(shown);
  const std::optional<std::size_t> count = gather(shown, tiles, window, texels);
  if (!count) return false;
  if (*count == 0) return true;

  const Vec2 cell = layout.tile_size * Vec2(window.step);
  const Vec2 texel = cell / Vec2(texels);
  const Affine from_texels =
      brush.to_pixels * Affine{{texel.x, 0}, {0, texel.y}, layout.origin + Vec2(window.first) * cell};
  const Affine axes{from_texels.x_axis, from_texels.y_axis};
  const bool is_smooth = !pixel_art_ && texels != Pixels(1);
  // Ties are broken as at the edges of boxes, so that tiles and sprites move to the next pixel together.
  const Vec2 offset = from_texels.undo(Vec2(is_smooth ? 0 : 0.5 - snap_bias));
  const double density = 1 / std::min(glm::length(axes.x_axis), glm::length(axes.y_axis));
  const double level =
      std::clamp<double>(std::log2(density) - 0.01, 0, std::min(last_mipmap_level(texels), Atlas::last_level));
  add_layer(
      {{axes.undo({1, 0}), axes.undo({0, 1}), offset}, window.size, texels, clip, is_smooth, is_smooth ? level : 0},
      brush.color);
  return true;
}

GridPainter::Window GridPainter::window_of(const ShownMap& shown, const Brush& brush) {
  const MapLayout& layout = shown.map.layout();
  const Box seen = shown.reaching(seen_by(brush));
  const MapCell first = glm::clamp(layout.cell_at(seen.min), MapCell(-1), layout.cells);
  const MapCell last = glm::clamp(layout.cell_at(seen.max), first, layout.cells);
  const Vec2 pixels = Vec2(glm::length(brush.to_pixels.x_axis), glm::length(brush.to_pixels.y_axis)) * layout.tile_size;
  Window window{};
  for (int axis = 0; axis < 2; ++axis) {
    int shift = 0;
    const auto across = [&] { return (last[axis] >> shift) - (first[axis] >> shift) + 2; };
    while (across() > most_across || (pixels[axis] * (1 << shift) < 0.99 && (1 << shift) < layout.cells[axis])) ++shift;
    window.first[axis] = first[axis] >> shift;
    window.size[axis] = across();
    window.step[axis] = 1 << shift;
  }
  return window;
}

std::optional<std::size_t> GridPainter::gather(const ShownMap& shown, const TileGrid& tiles, const Window& window,
                                               Pixels texels) {
  known_.forget(shown.map.asset().kinds.size());
  const auto find_corner = [&](TileId kind) { return corner_of(shown, kind, texels); };
  const std::uint32_t blank = known_.of(0, find_corner);
  if (blank == misfit) return std::nullopt;
  corners_.assign(static_cast<std::size_t>(window.size.x) * window.size.y, blank);

  const MapCell from = glm::max(window.first, 0);
  const MapCell to = glm::min(window.first + window.size, (tiles.size() + window.step - 1) / window.step);
  row_.resize(std::max(to.x - from.x, 0));
  std::size_t count = 0;
  for (int y = from.y; y < to.y; ++y) {
    if (window.step.x == 1) tiles.read_row({from.x, y * window.step.y}, row_);
    for (int x = from.x; window.step.x > 1 && x < to.x; ++x) row_[x - from.x] = tiles.at(MapCell(x, y) * window.step);
    std::uint32_t* out = &corners_[(y - window.first.y) * window.size.x + from.x - window.first.x];
    for (const TileId kind : row_) {
      *out = known_.of(kind, find_corner);
      if (*out == misfit) return std::nullopt;
      count += *out++ != blank ? 1 : 0;
    }
  }
  return count;
}

std::uint32_t GridPainter::corner_of(const ShownMap& shown, TileId kind, Pixels texels) {
  const Vec2 cell_size = shown.map.layout().tile_size;
  const ShownTile tile = (kind != 0 ? shown.in_cell(kind) : std::nullopt).value_or(ShownTile{{}, Color(0), cell_size});
  const bool transposed = (tile.flips & tile_flip::diagonal) != 0;
  if (tile.size != cell_size || tile.offset != Vec2(0) || (transposed && cell_size.x != cell_size.y)) return misfit;
  const Cell& cell = cells_->find(shown.assets, tile.picture, {tile.flips, to_tint(tile.color), texels});
  return cell.sheet == 0 && cell.size == texels ? cell.corner.x | cell.corner.y << 16 : misfit;
}

void GridPainter::add_layer(const TilePass::Grid& grid, const Color& tint) {
  // The last pass may be in the list of another target.
  const std::span<const Batch> batches = list_->batches();
  const bool is_latest = pass_count_ > 0 && batches.size() >= 2 && batches[batches.size() - 2].tile_pass == pass_count_;
  const bool joins = is_latest && instances_after_pass_ == list_->instances().size() &&
                     passes_[pass_count_ - 1].grid == grid && passes_[pass_count_ - 1].layers < TilePass::most_layers;
  if (!joins) {
    list_->spend(corners_.size() * TilePass::most_layers * sizeof(std::uint32_t));
    if (pass_count_ == passes_.size()) passes_.emplace_back();
    TilePass& started = passes_[pass_count_++];
    started.grid = grid;
    started.layers = 0;
    started.corners.resize(corners_.size());
    list_->add_tile_pass(static_cast<std::uint32_t>(pass_count_), grid.clip);
    instances_after_pass_ = list_->instances().size();
  }
  TilePass& pass = passes_[pass_count_ - 1];
  for (std::size_t i = 0; i < corners_.size(); ++i) pass.corners[i][pass.layers] = corners_[i];
  pass.tints[pass.layers++] = premultiplied(tint);
  const std::array<Vec2, 6> shape{grid.to_texels[0], grid.to_texels[1], grid.to_texels[2],
                                  grid.cells,        grid.texels,       Vec2(grid.is_smooth, grid.level)};
  list_->depend_on(std::as_bytes(std::span(shape)));
  list_->depend_on(std::as_bytes(std::span(&tint, 1)));
  list_->depend_on(std::as_bytes(std::span(corners_)));
}

}  // namespace phame
