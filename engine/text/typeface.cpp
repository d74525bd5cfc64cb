#include "text/typeface.hpp"

#include "assets/image_parts.hpp"
#include "text/characters.hpp"
#include "text/font_bytes.hpp"
#include "text/pair_shaper.hpp"

namespace phame {
namespace {

class OutlineTypeface : public Typeface {
 public:
  explicit OutlineTypeface(const Font* font) : font_(font), harfbuzz_(font_bytes(font)) {}

  [[nodiscard]] FontMetrics metrics() const override { return harfbuzz_.metrics(); }

  [[nodiscard]] double capital_height() const override {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(harfbuzz_.get(), 'H', &glyph) != 0 ? height_of(glyph) / metrics().em : 0;
  }

  [[nodiscard]] bool has_stand_in() const override { return height_of(0) > 0; }

  void shape(const TextRun& run, std::vector<ShapedGlyph>& out) override {
    const std::optional<HarfbuzzFont::Shaped> from_pairs = pairs_.shape(run);
    const auto [glyphs, positions] = from_pairs ? *from_pairs : harfbuzz_.shape(run);
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
      out.push_back({.font = font_,
                     .glyph = glyphs[i].codepoint,
                     .character = glyphs[i].cluster,
                     .advance = static_cast<double>(positions[i].x_advance),
                     .offset = {positions[i].x_offset, positions[i].y_offset},
                     .is_missing = glyphs[i].codepoint == 0});
    }
  }

 private:
  [[nodiscard]] int height_of(hb_codepoint_t glyph) const {
    hb_glyph_extents_t extents{};
    hb_font_get_glyph_extents(harfbuzz_.get(), glyph, &extents);
    return -extents.height;
  }

  const Font* font_;
  HarfbuzzFont harfbuzz_;
  PairShaper pairs_{harfbuzz_};
};

/// A glyph's number is its place in `BitmapFont::glyphs`.
class BitmapTypeface : public Typeface {
 public:
  explicit BitmapTypeface(const Font* font) : font_(font), bitmaps_(&std::get<BitmapFont>(*font)) {}

  [[nodiscard]] FontMetrics metrics() const override {
    return {bitmaps_->size, bitmaps_->base, bitmaps_->line_height - bitmaps_->base};
  }

  [[nodiscard]] double capital_height() const override {
    const BitmapGlyph* glyph = bitmaps_->find('H');
    if (glyph == nullptr || glyph->size.x == 0) return 0;
    // Its box may hold padding, so the rows with ink are counted.
    const Image& page = bitmaps_->pages[glyph->page];
    const int channel = bitmaps_->distance_range > 0 ? 0 : 3;
    int rows = 0;
    for (int y = glyph->corner.y; y < glyph->corner.y + glyph->size.y; ++y) {
      bool inked = false;
      for (int x = glyph->corner.x; x < glyph->corner.x + glyph->size.x; ++x)
        inked |= page.pixels[pixel_offset(page, x, y) + channel] > UINT8_MAX / 2;
      rows += static_cast<int>(inked);
    }
    return rows / bitmaps_->size;
  }

  [[nodiscard]] bool has_stand_in() const override { return bitmaps_->find(BitmapGlyph::stand_in) != nullptr; }

  void shape(const TextRun& run, std::vector<ShapedGlyph>& out) override {
    const BitmapGlyph* previous = nullptr;
    std::uint32_t letter = run.begin;
    for (std::uint32_t at = run.begin; at < run.end;) {
      if (!is_mark(run.paragraph[at])) letter = at;
      const char32_t character = take_composed(run.paragraph.substr(0, run.end), at);
      const BitmapGlyph* glyph = find(character);
      if (glyph == nullptr && is_invisible(character)) continue;
      if (glyph != nullptr && previous != nullptr && !run.right_to_left)
        out.back().advance += bitmaps_->kerning_of(previous->character, glyph->character);
      previous = glyph;
      const BitmapGlyph* shown = glyph != nullptr ? glyph : bitmaps_->find(BitmapGlyph::stand_in);
      out.push_back({.font = font_,
                     .glyph = shown != nullptr ? static_cast<std::uint32_t>(shown - bitmaps_->glyphs.data()) : 0,
                     .character = letter,
                     .advance = shown != nullptr ? shown->advance : 0,
                     .is_missing = glyph == nullptr});
    }
  }

 private:
  [[nodiscard]] const BitmapGlyph* find(char32_t character) const {
    const BitmapGlyph* glyph = bitmaps_->find(character);
    return glyph == nullptr && character == U'\u00A0' ? bitmaps_->find(U' ') : glyph;
  }

  const Font* font_;
  const BitmapFont* bitmaps_;
};

}  // namespace

std::unique_ptr<Typeface> Typeface::open(const Font* font) {
  if (std::get_if<BitmapFont>(font) != nullptr) return std::make_unique<BitmapTypeface>(font);
  return std::make_unique<OutlineTypeface>(font);
}

}  // namespace phame
