#include "text/make_font/glyph_painter.hpp"

#include <fmt/core.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "assets/image_parts.hpp"
#include "base/color.hpp"
#include "text/distances.hpp"

namespace phame {
namespace {

constexpr double full = 255;

int margin_of(const FontRecipe& recipe) {
  if (!recipe.distance_field) return recipe.outline;
  return recipe.spread > 0 ? recipe.spread : std::max(2, recipe.size / 8);
}

std::uint8_t to_byte(double part) { return static_cast<std::uint8_t>(std::lround(part * full)); }

std::uint8_t* pixel_at(Image& page, glm::ivec2 at) { return &page.pixels[pixel_offset(page, at.x, at.y)]; }

void cover_in_white(std::uint8_t* pixel, double coverage) {
  if (coverage == 0) return;
  const double below = pixel[3] / full * (1 - coverage);
  for (int i = 0; i < 3; ++i) pixel[i] = to_byte((coverage + pixel[i] / full * below) / (coverage + below));
  pixel[3] = to_byte(coverage + below);
}

}  // namespace

GlyphPainter::GlyphPainter(const FontRecipe& recipe, const OutlineFont& font)
    : recipe_(&recipe), face_(font.bytes), margin_(margin_of(recipe)) {
  const std::optional<Color> color = parse_color(recipe.outline_color);
  if (!color) {
    throw std::runtime_error(
        fmt::format("--outline-color is '{}', and not a CSS name or a colour such as '#f80'", recipe.outline_color));
  }
  if (recipe.outline > 0) rim_ = *color;
}

std::string GlyphPainter::family() const {
  const char* name = face_.face()->family_name;
  return name != nullptr ? name : "";
}

PixelBox GlyphPainter::measure(std::uint32_t glyph) {
  if (!face_.load(glyph, recipe_->size, 0, recipe_->hinted))
    throw std::runtime_error(fmt::format("{}: glyph {} of the font is damaged", recipe_->font, glyph));
  return face_.box().empty() ? PixelBox{} : face_.box().grown(margin_);
}

Image GlyphPainter::blank_page(glm::ivec2 size) const {
  Image page = blank_image(size.x, size.y);
  for (int i = 0; i < 3; ++i) {
    const std::uint8_t level = to_byte(rim_[i]);
    for (std::size_t at = i; at < page.pixels.size(); at += Image::channels) page.pixels[at] = level;
  }
  return page;
}

void GlyphPainter::paint(std::uint32_t glyph, Image& page, glm::ivec2 corner) {
  const PixelBox box = measure(glyph);
  if (margin_ > 0) {
    face_.edges(edges_);
    const std::vector<float> depths = signed_distances(edges_, box, margin_ + 1);
    for (int y = 0; y < box.size.y; ++y) {
      for (int x = 0; x < box.size.x; ++x) {
        const double depth = depths[static_cast<std::size_t>(y) * box.size.x + x];
        pixel_at(page, corner + glm::ivec2(x, y))[3] =
            recipe_->distance_field ? coverage_at_depth(depth / (2 * margin_))
                                    : to_byte(coverage_at_depth(depth + margin_) / full * rim_.a);
      }
    }
    if (recipe_->distance_field) return;
  }
  const GlyphBitmap bitmap = face_.render();
  if (bitmap.corner != box.corner + margin_ || bitmap.size != box.size - 2 * margin_)
    throw std::runtime_error(fmt::format("{}: glyph {} cannot be drawn at this size", recipe_->font, glyph));
  for (int y = 0; y < bitmap.size.y; ++y) {
    for (int x = 0; x < bitmap.size.x; ++x)
      cover_in_white(pixel_at(page, corner + margin_ + glm::ivec2(x, y)),
                     bitmap.coverage[y * bitmap.row_bytes + x] / full);
  }
}

}  // namespace phame
