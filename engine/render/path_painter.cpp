#include "render/path_painter.hpp"

#include <cmath>

#include "render/clipping.hpp"
#include "render/styles.hpp"

namespace phame {
namespace {

using Fill = CoverageBand::Fill;

constexpr int tile_side = CoverageBand::tile_side;
constexpr int page_columns = 16;
constexpr int page_rows = 4;
constexpr Pixels page_size(page_columns* tile_side, page_rows* tile_side);

Vec2 within_reach(Vec2 point) { return least(greatest(point, Vec2(-farthest)), Vec2(farthest)); }

}  // namespace

void PathPainter::begin_frame() {
  if (generation_ != atlas_->generation()) pages_.clear();
  generation_ = atlas_->generation();
  tiles_stored_ = 0;
}

void PathPainter::fill(std::span<const Edge> edges, const Brush& brush) {
  if (atlas_->will_start_again()) return;
  list_->spend(edges.size() * drawing_cost::look);
  edges_in_pixels_.clear();
  Box around{Vec2(farthest), Vec2(-farthest)};
  for (const Edge& edge : edges) {
    const Vec2 from = within_reach(brush.to_pixels.apply(edge.from));
    if (std::isnan(from.x + from.y)) return;
    edges_in_pixels_.push_back({from, within_reach(brush.to_pixels.apply(edge.to))});
    around = around.united({from, from});
  }

  const Clip area = touched_pixels(brush.clip, around);
  if (area.empty()) return;
  const Vec2 size = area.box().size();
  const double bands = std::ceil(size.y / tile_side);
  double steps = bands * size.x / tile_side;
  for (const Edge& edge : edges_in_pixels_) {
    const Vec2 crossed = least(glm::abs(edge.to - edge.from), size);
    steps += bands + 2 * (crossed.x + crossed.y);
  }
  list_->spend(static_cast<std::uint64_t>(steps));
  for (int top = area.min.y; top < area.max.y; top += tile_side) {
    paint_band({area.min.x, top}, {area.max.x - area.min.x, std::min(tile_side, area.max.y - top)}, brush);
  }
}

void PathPainter::paint_band(Pixels corner, Pixels size, const Brush& brush) {
  band_.begin(size);
  for (const Edge& edge : edges_in_pixels_) band_.add({edge.from - Vec2(corner), edge.to - Vec2(corner)});

  Run run;
  CoverageBand::Tile tile;
  for (int x = 0; x < size.x; x += tile_side) {
    Run next{band_.take(tile), corner + Pixels(x, 0), {.size = {std::min(tile_side, size.x - x), size.y}}};
    if (next.fill == Fill::partial) {
      list_->spend(drawing_cost::edge_tile);
      const std::optional<Pixels> stored = store(tile);
      if (stored) next.cell.corner = *stored;
      if (!stored) next.fill = Fill::empty;
    }
    const bool follows_in_atlas = next.cell.corner == run.cell.corner + Pixels(run.cell.size.x, 0);
    if (next.fill == run.fill && (run.fill != Fill::partial || follows_in_atlas)) {
      run.cell.size.x += next.cell.size.x;
    } else {
      paint(run, brush);
      run = next;
    }
  }
  paint(run, brush);
}

void PathPainter::paint(const Run& run, const Brush& brush) {
  if (run.fill == Fill::empty) return;
  const Box box{{0, 0}, run.cell.size};
  const Style style = run.fill == Fill::solid ? Style(box, style_flag::hard_edges)
                                              : Style(box, style_flag::hard_edges | style_flag::nearest, run.cell);
  const std::uint32_t mixing = list_->use(style.material(), brush.blend, brush.clip);
  list_->add({run.corner,
              {1, 1},
              0,
              to_tint(brush.color),
              list_->add_to_table(style.texels()) | mixing,
              DrawList::pixel_space});
}

std::optional<Pixels> PathPainter::store(const CoverageBand::Tile& tile) {
  const std::size_t page = tiles_stored_ / (page_columns * page_rows);
  const int index = tiles_stored_ % (page_columns * page_rows);
  if (page == pages_.size()) {
    const std::optional<Pixels> corner = atlas_->allocate(page_size);
    if (!corner) return std::nullopt;
    pages_.push_back(*corner);
  }
  if (index == 0) page_offset_ = atlas_->stage(0, pages_[page], page_size);
  ++tiles_stored_;
  list_->depend_on(std::as_bytes(std::span(tile)));

  const Pixels at = Pixels(index % page_columns, index / page_columns) * tile_side;
  for (int y = 0; y < tile_side; ++y) {
    write_white(tile[y], atlas_->staged(page_offset_) + ((at.y + y) * page_size.x + at.x) * Image::channels);
  }
  return pages_[page] + at;
}

}  // namespace phame
