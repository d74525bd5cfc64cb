#include "render/text_painter.hpp"

#include <algorithm>
#include <cmath>

#include "render/clipping.hpp"
#include "render/styles.hpp"

namespace phame {
namespace {

// Font sizes in pixels of the drawable.
constexpr double smallest_drawn = 1;
constexpr double largest_hinted = 32;
constexpr double largest_bitmap = 160;

constexpr int quarters = 4;
/// No glyph reaches further from its pen, in ems.
constexpr double glyph_reach = 2.5;
constexpr Material glyph_material{.features = feature::texture};

bool may_show(Vec2 pen, double pixels, const Clip& clip) {
  const Vec2 reach(pixels * glyph_reach + 1);
  return Box{pen - reach, pen + reach}.overlaps(clip.box());
}

}  // namespace

void TextPainter::begin_frame() {
  if (generation_ != atlas_->generation()) bitmaps_.clear();
  generation_ = atlas_->generation();
  ++frame_;
}

void TextPainter::paint(const TextLayout& layout, std::uint32_t characters, const Brush& brush) {
  const std::span glyphs(layout.glyphs.begin(),
                         std::ranges::lower_bound(layout.glyphs, characters, {}, &PlacedGlyph::character));
  const Vec2 across = brush.to_pixels.x_axis * layout.font_size;
  const Vec2 down = brush.to_pixels.y_axis * layout.font_size;
  const double pixels = std::max(std::hypot(across.x, across.y), std::hypot(down.x, down.y));
  if (!(pixels >= smallest_drawn && pixels < farthest)) return;

  // A letterbox of whole pixels scales the two axes a hair differently.
  const bool upright =
      std::abs(across.x - down.y) < pixels / 256 && down.y > 0 && std::abs(across.y) + std::abs(down.x) < pixels * 1e-6;
  if (pixels > largest_bitmap) {
    paint_outlines(glyphs, layout.font_size, pixels, brush);
  } else if (upright) {
    paint_upright(glyphs, pixels, brush);
  } else {
    paint_transformed(glyphs, layout.font_size, pixels, brush);
  }
}

void TextPainter::paint_upright(std::span<const PlacedGlyph> glyphs, double pixels, const Brush& brush) {
  const bool hinted = pixels <= largest_hinted;
  // Coarser steps for large text spare the atlas while a size is tweened.
  const int step = hinted ? 1 : 2;
  const auto size = static_cast<std::uint16_t>(std::lround(pixels * quarters / step) * step);
  const std::uint32_t tint = to_tint(brush.color);
  const std::uint32_t mixing = list_->use(glyph_material, brush.blend, brush.clip);
  for (const PlacedGlyph& glyph : glyphs) {
    const Vec2 pen = brush.to_pixels.apply(glyph.at);
    if (!may_show(pen, pixels, brush.clip)) continue;
    const double x = std::floor(pen.x * quarters + snap_bias) / quarters;
    const Vec2 whole(std::floor(x), std::floor(pen.y + snap_bias));
    const auto shift = static_cast<std::uint16_t>((x - whole.x) * quarters);
    const std::uint32_t style = style_of({static_cast<std::uint16_t>(glyph.glyph), size, shift, hinted});
    if (style != 0) list_->add({whole, {1, 1}, 0, tint, style | mixing, DrawList::pixel_space});
  }
}

void TextPainter::paint_transformed(std::span<const PlacedGlyph> glyphs, double font_size, double pixels,
                                    const Brush& brush) {
  // Sampling blurs by up to a texel, so texels are kept smaller than pixels: by 1.4 to 1.7, in four steps an octave.
  const double finer = std::exp2(std::ceil(std::log2(pixels) * 4 + 2) / 4);
  const auto size = static_cast<std::uint16_t>(std::lround(finer * quarters));
  const glm::vec2 scale(font_size * quarters / size);
  const std::uint32_t tint = to_tint(brush.color);
  const std::uint32_t space = list_->add_space(brush.to_pixels);
  const std::uint32_t mixing = list_->use(glyph_material, brush.blend, brush.clip);
  for (const PlacedGlyph& glyph : glyphs) {
    if (!may_show(brush.to_pixels.apply(glyph.at), pixels, brush.clip)) continue;
    const std::uint32_t style = style_of({static_cast<std::uint16_t>(glyph.glyph), size, 0, false});
    if (style != 0) list_->add({glyph.at, scale, 0, tint, style | mixing, space});
  }
}

void TextPainter::paint_outlines(std::span<const PlacedGlyph> glyphs, double font_size, double pixels,
                                 const Brush& brush) {
  Brush in_ems = brush;
  for (const PlacedGlyph& glyph : glyphs) {
    in_ems.to_pixels = brush.to_pixels * Affine{{font_size, 0}, {0, font_size}, glyph.at};
    if (!may_show(in_ems.to_pixels.offset, pixels, brush.clip)) continue;
    source().outline(glyph.glyph, pixels, outline_);
    paths_->fill(outline_, in_ems);
  }
}

std::uint32_t TextPainter::style_of(BitmapKey key) {
  const auto [entry, is_new] = bitmaps_.try_emplace(std::bit_cast<std::uint64_t>(key));
  Bitmap& bitmap = entry->second;
  if (is_new) bitmap = make_bitmap(key);
  if (bitmap.frame != frame_ && bitmap.cell.size.x > 0) {
    const Style style({bitmap.corner, bitmap.corner + bitmap.cell.size}, style_flag::hard_edges, bitmap.cell);
    bitmap.style = list_->add_to_table(style.texels());
    bitmap.frame = frame_;
  }
  return bitmap.style;
}

TextPainter::Bitmap TextPainter::make_bitmap(BitmapKey key) {
  const GlyphBitmap glyph =
      source().render(key.glyph, key.size / double{quarters}, key.shift / double{quarters}, key.hinted != 0);
  if (glyph.size.x == 0 || glyph.size.y == 0) return {};
  // A clear border lets the edges of a turned glyph fade out.
  const Pixels size = glyph.size + 2;
  const std::optional<Pixels> corner = atlas_->allocate(size);
  if (!corner) return {};
  std::uint8_t* pixels = atlas_->staged(atlas_->stage(0, *corner, size));
  for (int y = 0; y < glyph.size.y; ++y) {
    write_white(std::span(glyph.coverage + y * glyph.row_bytes, glyph.size.x),
                pixels + ((y + 1) * size.x + 1) * Image::channels);
  }
  return {.cell = {.corner = *corner, .size = size}, .corner = glyph.corner - 1};
}

GlyphSource& TextPainter::source() { return source_ ? *source_ : source_.emplace(); }

}  // namespace phame
