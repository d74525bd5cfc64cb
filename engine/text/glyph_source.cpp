#include "text/glyph_source.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "assets/decode_image.hpp"
#include "assets/image_parts.hpp"
#include "text/distances.hpp"
#include "text/font_bytes.hpp"

namespace phame {
namespace {

bool can_be_made(const PixelBox& box) { return !box.empty() && std::max(box.size.x, box.size.y) <= max_image_side; }

const std::uint8_t* pixel_of(const BitmapFont& font, const BitmapGlyph& glyph, glm::ivec2 within) {
  const Image& page = font.pages[glyph.page];
  return &page.pixels[pixel_offset(page, glyph.corner.x + within.x, glyph.corner.y + within.y)];
}

Vec2 corner_from_pen(const BitmapFont& font, const BitmapGlyph& glyph) { return glyph.offset - Vec2(0, font.base); }

/// How many of the page's pixels inside the glyph a point is, where the centre of its first pixel is at zero.
double depth_in_field(const BitmapFont& font, const BitmapGlyph& glyph, Vec2 point) {
  const Vec2 within(std::clamp(point.x, 0.0, glyph.size.x - 1.0), std::clamp(point.y, 0.0, glyph.size.y - 1.0));
  const glm::ivec2 low(within);
  const glm::ivec2 high(std::min(low.x + 1, glyph.size.x - 1), std::min(low.y + 1, glyph.size.y - 1));
  const Vec2 part = within - Vec2(low);
  const auto mix = [](double a, double b, double t) { return a + (b - a) * t; };
  std::array<double, 3> colors{};
  for (std::size_t i = 0; i < colors.size(); ++i) {
    const auto along = [&](int y) {
      return mix(pixel_of(font, glyph, {low.x, y})[i], pixel_of(font, glyph, {high.x, y})[i], part.x);
    };
    colors[i] = mix(along(low.y), along(high.y), part.y);
  }
  const double median = std::clamp(colors[2], std::min(colors[0], colors[1]), std::max(colors[0], colors[1]));
  const double beyond = std::max(std::abs(point.x - within.x), std::abs(point.y - within.y));
  return (median / 255 - 0.5) * font.distance_range - beyond;
}

}  // namespace

bool has_fixed_pictures(const Font* font) {
  const auto* bitmaps = std::get_if<BitmapFont>(font);
  return bitmaps != nullptr && bitmaps->distance_range <= 0;
}

bool has_outlines(const Font* font) { return std::get_if<BitmapFont>(font) == nullptr; }

GlyphPicture GlyphSource::picture(const GlyphRequest& request) {
  const GlyphPicture nothing{.font_size = 1};
  if (!(request.pixels > 0)) return nothing;
  const auto* bitmaps = std::get_if<BitmapFont>(request.font);
  if (bitmaps != nullptr && bitmaps->glyphs[request.glyph].size.x == 0) return nothing;
  if (has_fixed_pictures(request.font)) return from_page(*bitmaps, request);
  if (std::max(request.pixels, request.outline) > max_image_side) return nothing;
  return bitmaps != nullptr ? from_field(*bitmaps, request) : from_outline(request);
}

void GlyphSource::outline(std::uint32_t glyph, double pixels, std::vector<Edge>& out, const Font* font) {
  out.clear();
  if (has_outlines(font)) face(font).edges_in_ems(glyph, pixels, out);
}

OutlineFace& GlyphSource::face(const Font* font) { return faces_.try_emplace(font, font_bytes(font)).first->second; }

GlyphPicture GlyphSource::from_outline(const GlyphRequest& request) {
  OutlineFace& shapes = face(request.font);
  if (!shapes.load(request.glyph, request.pixels, request.shift, request.hinted) || !can_be_made(shapes.box()))
    return {.font_size = request.pixels};
  coverage_.clear();
  if (request.outline > 0) {
    const PixelBox box = shapes.box().grown(static_cast<int>(std::ceil(request.outline)));
    if (!can_be_made(box)) return {.font_size = request.pixels};
    // FreeType's stroker would leave holes where the outline is wider than a dot or a counter.
    shapes.edges(edges_);
    for (const float depth : signed_distances(edges_, box, request.outline + 1))
      coverage_.push_back(coverage_at_depth(depth + request.outline));
    return in_white(request.pixels, box.corner, box.size);
  }
  const GlyphBitmap bitmap = shapes.render();
  for (int y = 0; y < bitmap.size.y; ++y) {
    const std::uint8_t* row = bitmap.coverage + y * bitmap.row_bytes;
    coverage_.insert(coverage_.end(), row, row + bitmap.size.x);
  }
  return in_white(request.pixels, bitmap.corner, bitmap.size);
}

GlyphPicture GlyphSource::from_page(const BitmapFont& font, const GlyphRequest& request) {
  const BitmapGlyph& glyph = font.glyphs[request.glyph];
  if (!(request.outline > 0)) {
    return {font.size, corner_from_pen(font, glyph), glyph.size, pixel_of(font, glyph, {0, 0}),
            font.pages[glyph.page].width * Image::channels};
  }
  const double width = std::min(request.outline * font.size / request.pixels, GlyphRequest::most_spread);
  const int margin = static_cast<int>(std::ceil(width));
  const PixelBox box = PixelBox{{0, 0}, glyph.size}.grown(margin);
  coverage_.assign(box.area(), 0);
  for (int y = 0; y < glyph.size.y; ++y) {
    for (int x = 0; x < glyph.size.x; ++x)
      coverage_[(y + margin) * box.size.x + x + margin] = pixel_of(font, glyph, {x, y})[3];
  }
  spread_coverage(coverage_, box.size, width);
  return in_white(font.size, corner_from_pen(font, glyph) + Vec2(box.corner), box.size);
}

GlyphPicture GlyphSource::from_field(const BitmapFont& font, const GlyphRequest& request) {
  const BitmapGlyph& glyph = font.glyphs[request.glyph];
  const double scale = request.pixels / font.size;
  const Vec2 start = corner_from_pen(font, glyph) * scale + Vec2(request.shift, 0);
  const Vec2 end = start + Vec2(glyph.size) * scale;
  if (std::max(end.x - start.x, end.y - start.y) >= max_image_side - 1) return {.font_size = request.pixels};
  const glm::ivec2 corner(std::floor(start.x), std::floor(start.y));
  const glm::ivec2 size = glm::ivec2(std::ceil(end.x), std::ceil(end.y)) - corner;
  // Where the field has run out must stay clear, however small the text is or wide its outline.
  const double reach = font.distance_range / 2 * scale;
  const double sharpness = std::max(1.0, 0.5 / reach);
  const double outline = std::clamp(request.outline, 0.0, std::max(reach - 0.5, 0.0));
  coverage_.clear();
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const Vec2 point = (Vec2(corner) + Vec2(x, y) + 0.5 - start) / scale - 0.5;
      coverage_.push_back(coverage_at_depth(depth_in_field(font, glyph, point) * scale * sharpness + outline));
    }
  }
  return in_white(request.pixels, corner, size);
}

GlyphPicture GlyphSource::in_white(double font_size, Vec2 corner, glm::ivec2 size) {
  pixels_.resize(coverage_.size() * Image::channels);
  for (std::size_t i = 0; i < pixels_.size(); ++i) pixels_[i] = coverage_[i / Image::channels];
  return {font_size, corner, size, pixels_.data(), size.x * Image::channels};
}

}  // namespace phame
