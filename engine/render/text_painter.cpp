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
/// Strokes and distance fields have no outlines to fill, and beyond this are magnified.
constexpr double largest_magnified = 384;
/// A stroke costs the square of its width to make, so one that is wider than this is magnified sooner.
constexpr double widest_made = 96;
/// Halved for each step of the atlas's coarseness.
constexpr double largest_coarse = 256;

constexpr int quarters = GlyphKey::quarters;
/// No glyph reaches further from its pen, in ems.
constexpr double glyph_reach = 2.5;
/// In ems.
constexpr double widest_stroke = 1;
constexpr Material glyph_material{.features = feature::texture};

bool is_upright(const Affine& to_pixels) {
  const Vec2 across = to_pixels.x_axis;
  const Vec2 down = to_pixels.y_axis;
  // A letterbox of whole pixels scales the two axes a hair differently.
  return std::abs(across.x - down.y) < down.y / 256 && std::abs(across.y) + std::abs(down.x) < down.y * 1e-6;
}

}  // namespace

bool TextPainter::Run::may_show(Vec2 pen) const {
  const Vec2 reach(pixels * (glyph_reach + stroke) + 1);
  return Box{pen - reach, pen + reach}.overlaps(brush.clip.box());
}

std::uint16_t TextPainter::Run::outline_at(double size) const {
  return stroke > 0 ? static_cast<std::uint16_t>(std::clamp(std::round(stroke * size * quarters), 1.0, 65535.0)) : 0;
}

void TextPainter::paint(const TextLayout& layout, std::uint32_t characters, const Brush& brush, double stroke) {
  list_->spend(layout.glyphs.size() * drawing_cost::look);
  const Affine& to_pixels = brush.to_pixels;
  const double zoom =
      std::max(std::hypot(to_pixels.x_axis.x, to_pixels.x_axis.y), std::hypot(to_pixels.y_axis.x, to_pixels.y_axis.y));
  const auto end = std::ranges::lower_bound(layout.glyphs, characters, {}, &PlacedGlyph::character);
  for (auto first = layout.glyphs.begin(); first != end;) {
    const auto next = std::find_if(first, end, [&](const PlacedGlyph& glyph) { return glyph.font != first->font; });
    const double size = first->font_size;
    const double pixels = size * zoom;
    if (pixels >= smallest_drawn && pixels < farthest) {
      paint_run({{first, next}, first->font, size, pixels, std::min(stroke / size, widest_stroke), brush});
    }
    first = next;
  }
}

void TextPainter::paint_run(const Run& run) {
  const bool upright = is_upright(run.brush.to_pixels);
  if (has_fixed_pictures(run.font)) return paint_fixed(run, upright);

  const int coarseness = atlas_->coarseness();
  if (coarseness == 0 && run.pixels <= largest_bitmap && upright) {
    const bool hinted = run.pixels <= largest_hinted;
    // Coarser steps for large text spare the atlas while a size is tweened.
    const int step = hinted ? 1 : 2;
    const auto size = static_cast<std::uint16_t>(std::lround(run.pixels * quarters / step) * step);
    return paint_upright(run, {.font = run.font, .size = size, .outline = run.outline_at(run.pixels), .hinted = hinted},
                         1);
  }
  if (coarseness == 0 && run.pixels > largest_bitmap && run.stroke == 0 && has_outlines(run.font)) {
    return paint_outlines(run);
  }
  // Sampling blurs by up to a texel, so texels are kept smaller than pixels: by 1.4 to 1.7, in four steps an octave.
  // An atlas that is short of room gets one step an octave.
  const double octaves = std::log2(run.pixels);
  const double largest = run.stroke * largest_magnified > widest_made ? widest_made / run.stroke : largest_magnified;
  const double wanted = coarseness == 0 ? std::min(std::exp2(std::ceil(octaves * 4 + 2) / 4), largest)
                                        : std::min(std::exp2(std::ceil(octaves)), largest_coarse / (1 << coarseness));
  const auto size = static_cast<std::uint16_t>(std::lround(wanted * quarters));
  const double made_at = size / double{quarters};
  paint_scaled(run, {.font = run.font, .size = size, .outline = run.outline_at(made_at)}, made_at);
}

void TextPainter::paint_fixed(const Run& run, bool upright) {
  const double own_size = std::get<BitmapFont>(*run.font).size;
  const GlyphKey key{.font = run.font, .outline = run.outline_at(own_size)};
  const double scale = run.pixels / own_size;
  if (upright && std::abs(scale - std::round(scale)) < scale / 256) return paint_upright(run, key, std::round(scale));
  paint_scaled(run, key, own_size);
}

void TextPainter::paint_upright(const Run& run, GlyphKey key, double times) {
  // A bitmap font has no pictures for the places between pixels.
  const double steps = key.size == 0 ? 1 : quarters;
  const glm::vec2 scale(static_cast<float>(times));
  const std::uint32_t tint = to_tint(run.brush.color);
  const std::uint32_t mixing = list_->use(glyph_material, run.brush.blend, run.brush.clip);
  for (const PlacedGlyph& glyph : run.glyphs) {
    const Vec2 pen = run.brush.to_pixels.apply(glyph.at);
    if (!run.may_show(pen)) continue;
    const double x = std::floor(pen.x * steps + snap_bias) / steps;
    const Vec2 whole(std::floor(x), std::floor(pen.y + snap_bias));
    key.glyph = glyph.glyph;
    key.shift = static_cast<std::uint8_t>((x - whole.x) * quarters);
    const std::uint32_t style = cells_.style_of(key);
    if (style != 0) list_->add({whole, scale, 0, tint, style | mixing, DrawList::pixel_space});
  }
}

void TextPainter::paint_scaled(const Run& run, GlyphKey key, double made_at) {
  const glm::vec2 scale(static_cast<float>(run.font_size / made_at));
  const std::uint32_t tint = to_tint(run.brush.color);
  const std::uint32_t space = list_->add_space(run.brush.to_pixels);
  const std::uint32_t mixing = list_->use(glyph_material, run.brush.blend, run.brush.clip);
  for (const PlacedGlyph& glyph : run.glyphs) {
    if (!run.may_show(run.brush.to_pixels.apply(glyph.at))) continue;
    key.glyph = glyph.glyph;
    const std::uint32_t style = cells_.style_of(key);
    if (style != 0) list_->add({glyph.at, scale, 0, tint, style | mixing, space});
  }
}

void TextPainter::paint_outlines(const Run& run) {
  Brush in_ems = run.brush;
  for (const PlacedGlyph& glyph : run.glyphs) {
    in_ems.to_pixels = run.brush.to_pixels * Affine{{run.font_size, 0}, {0, run.font_size}, glyph.at};
    if (!run.may_show(in_ems.to_pixels.offset)) continue;
    cells_.source().outline(glyph.glyph, run.pixels, outline_, run.font);
    paths_->fill(outline_, in_ems);
  }
}

}  // namespace phame
