#include "text/make_font/glyph_pages.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "assets/decode_image.hpp"
#include "assets/packing/page_layout.hpp"
#include "text/make_font/font_plan.hpp"

namespace phame {
namespace {

void check_area(std::size_t pixels) {
  if (pixels <= max_asset_pixels) return;
  throw std::runtime_error(
      fmt::format("the pages would hold more than the limit of {} pixels: choose a smaller SIZE or fewer characters",
                  max_asset_pixels));
}

}  // namespace

GlyphPages pack_glyphs(std::span<const glm::ivec2> sizes, int largest_side, Progress& progress) {
  // Each glyph takes half of the spacing all round, which also keeps it from the page's edges.
  std::vector<ImageRegion> cells;
  cells.reserve(sizes.size());
  std::size_t area = 0;
  for (const glm::ivec2 size : sizes) {
    const glm::ivec2 cell = size + glyph_spacing;
    const int side = std::max(cell.x, cell.y);
    if (side > max_image_side) {
      throw std::runtime_error(fmt::format("a glyph of {}x{} pixels fits no page of {} a side: choose a smaller SIZE",
                                           size.x, size.y, max_image_side));
    }
    if (side > largest_side) largest_side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(side)));
    cells.push_back({0, 0, cell.x, cell.y});
    area += static_cast<std::size_t>(cell.x) * cell.y;
  }
  check_area(area);

  const PageRules rules{.max_side = largest_side,
                        .power_of_two = std::has_single_bit(static_cast<unsigned>(largest_side))};
  GlyphPages packed{.pages = 0, .places = std::vector<GlyphPages::Place>(sizes.size())};
  for (const PageLayout& page : lay_out_pages(cells, rules, progress)) {
    packed.page_size = {std::max(packed.page_size.x, page.width), std::max(packed.page_size.y, page.height)};
    for (const PageLayout::Place& place : page.places)
      packed.places[place.index] = {packed.pages, glm::ivec2(place.region.x, place.region.y) + glyph_spacing / 2};
    ++packed.pages;
  }
  check_area(static_cast<std::size_t>(packed.page_size.x) * packed.page_size.y * packed.pages);
  return packed;
}

}  // namespace phame
