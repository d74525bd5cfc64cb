#include "render/glyph_cells.hpp"

#include <algorithm>
#include <functional>

#include "assets/image_parts.hpp"
#include "render/image_cells.hpp"
#include "render/styles.hpp"

namespace phame {
namespace {

/// A bitmap font stays smooth down to an eighth of its size.
constexpr int last_fixed_level = 3;

Image with_border(const GlyphPicture& picture, int border) {
  Image image = blank_image(picture.size.x + 2 * border, picture.size.y + 2 * border);
  for (int y = 0; y < picture.size.y; ++y) {
    std::copy_n(picture.pixels + static_cast<std::ptrdiff_t>(y) * picture.row_bytes, picture.size.x * Image::channels,
                &image.pixels[pixel_offset(image, border, y + border)]);
  }
  return image;
}

bool holds_at(std::span<const Texel> table, std::size_t place, std::span<const Texel> texels) {
  return place + texels.size() <= table.size() && std::ranges::equal(table.subspan(place, texels.size()), texels);
}

}  // namespace

std::size_t GlyphCells::Hash::operator()(const GlyphKey& key) const {
  const std::uint64_t packed = std::uint64_t{key.glyph} | std::uint64_t{key.size} << 24U |
                               std::uint64_t{key.outline} << 40U | std::uint64_t{key.shift} << 56U;
  return std::hash<const Font*>{}(key.font) + packed;
}

void GlyphCells::begin_frame(bool pixel_art) {
  if (generation_ != atlas_->generation()) entries_.clear();
  generation_ = atlas_->generation();
  fixed_flags_ = pixel_art ? style_flag::snapped | style_flag::nearest : 0;
  ++frame_;
}

std::uint32_t GlyphCells::style_of(const GlyphKey& key) {
  const auto [found, is_new] = entries_.try_emplace(key);
  Entry& entry = found->second;
  if (is_new) entry = make(key);
  if (entry.cell.size.x == 0) return 0;
  const Style style(entry.box, style_flag::hard_edges | (key.size == 0 ? fixed_flags_ : 0), entry.cell);
  // Each off-screen pass has a table of its own, so the place may be one in another.
  if (entry.frame != frame_ || !holds_at(list_->table(), entry.style, style.texels())) {
    entry.style = list_->add_to_table(style.texels());
    entry.frame = frame_;
  }
  return entry.style;
}

GlyphCells::Entry GlyphCells::make(const GlyphKey& key) {
  if (atlas_->will_start_again()) return {};
  constexpr double quarters = GlyphKey::quarters;
  const bool fixed = key.size == 0;
  const double pixels = fixed ? std::get<BitmapFont>(*key.font).size : key.size / quarters;
  const GlyphPicture picture =
      source().picture({key.font, key.glyph, pixels, key.shift / quarters, key.hinted, key.outline / quarters});
  if (picture.size.x == 0 || picture.size.y == 0) return {};

  list_->spend(drawing_cost::glyph_pixel * picture.size.x * picture.size.y);
  // A clear border lets the edges of a turned or shrunken glyph fade out.
  const int border = fixed ? 1 << (last_fixed_level - 1) : 1;
  Image image = with_border(picture, border);
  const int halvings = fixed ? atlas_->coarseness() : 0;
  for (int i = 0; i < halvings; ++i) image = halved(image);
  const std::optional<Cell> cell = add_with_mipmaps(*atlas_, image, fixed ? last_fixed_level : 0);
  if (!cell) return {};
  const Vec2 corner = picture.corner - static_cast<double>(border);
  return {.cell = *cell, .box = {corner, corner + Vec2(cell->size << halvings)}};
}

}  // namespace phame
