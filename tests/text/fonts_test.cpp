#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "text/distances.hpp"
#include "text/font_bytes.hpp"
#include "text/glyph_source.hpp"
#include "text/text_layout.hpp"

namespace phame {
namespace {

using testing::Each;
using testing::ElementsAre;

/// Of size 10, with a red pixel for each letter.
BitmapFont tiny_font() {
  BitmapFont font{.size = 10, .line_height = 12, .base = 9, .glyphs = {}, .kerning = {{'A', 'V', -2}}, .pages = {}};
  font.pages.push_back({1, 1, {255, 0, 0, 255}});
  font.glyphs.push_back({.character = ' ', .advance = 3});
  for (const char32_t letter : {U'A', U'V', U'å'})
    font.glyphs.push_back({.character = letter, .size = {1, 1}, .offset = {1, 2}, .advance = 6});
  return font;
}

TextLayout lay_out(std::string_view text, const Font* font, double size = 10, double wrap_width = 0) {
  TextLayout layout;
  TextShaper().lay_out(text, {.font_size = size, .wrap_width = wrap_width, .font = font}, layout);
  return layout;
}

std::vector<const Font*> fonts_of(const TextLayout& layout) {
  std::vector<const Font*> fonts;
  std::ranges::transform(layout.glyphs, std::back_inserter(fonts), &PlacedGlyph::font);
  return fonts;
}

std::vector<int> alphas(const GlyphPicture& picture) {
  std::vector<int> all;
  for (int y = 0; y < picture.size.y; ++y) {
    for (int x = 0; x < picture.size.x; ++x) all.push_back(picture.pixels[y * picture.row_bytes + x * 4 + 3]);
  }
  return all;
}

TEST(BitmapText, ScalesFromItsOwnSizeAndKerns) {
  const Font font = tiny_font();
  EXPECT_EQ(lay_out("AV A", &font).size, Vec2(19, 12));
  EXPECT_EQ(lay_out("AV\nA", &font, 20).size, Vec2(20, 48));
  EXPECT_EQ(lay_out("AV", &font, 20).glyphs.at(1).at, Vec2(8, 18));
  EXPECT_EQ(lay_out("A\tA\u00A0\uFE0F", &font).size.x, 27);
}

TEST(BitmapText, WrapsExactly) {
  const Font font = tiny_font();
  EXPECT_EQ(lay_out("A A", &font, 10, 15).size.y, 12);
  EXPECT_EQ(lay_out("A A", &font, 10, 14.9).size.y, 24);
}

TEST(BitmapText, FallsBackLetterByLetter) {
  const Font font = tiny_font();
  const TextLayout layout = lay_out("AToa\u030AV\u0301", &font);
  EXPECT_THAT(fonts_of(layout), ElementsAre(&font, nullptr, nullptr, &font, nullptr, nullptr));
  EXPECT_NEAR(layout.glyphs.at(3).at.x, 6 + lay_out("To", nullptr).size.x, 1e-9);
  EXPECT_EQ(layout.glyphs.at(2).at.y, 9);
  EXPECT_EQ(layout.size.y, 12);
}

TEST(BitmapText, SizesTheFallbackToMatchItsCapitals) {
  BitmapFont bitmaps = tiny_font();
  // Four rows of ink over one of padding.
  bitmaps.pages.push_back({1, 5, std::vector<std::uint8_t>(20, 255)});
  bitmaps.pages.back().pixels.back() = 0;
  bitmaps.glyphs[1] = {.character = 'H', .page = 1, .size = {1, 5}, .advance = 6};
  const Font font = bitmaps;
  const TextLayout layout = lay_out("Hx", &font);
  const double size = 4 * 2048 / 1493.0;
  EXPECT_EQ(layout.glyphs.at(0).font_size, 10);
  EXPECT_NEAR(layout.glyphs.at(1).font_size, size, 1e-9);
  EXPECT_NEAR(layout.size.x, 6 + lay_out("x", nullptr, size).size.x, 1e-9);
}

TEST(BitmapText, UsesItsStandInOnlyForWhatNoFontHas) {
  Font font = tiny_font();
  EXPECT_THAT(fonts_of(lay_out("x日", &font)), ElementsAre(nullptr, nullptr));
  std::get<BitmapFont>(font).glyphs.push_back({.character = BitmapGlyph::stand_in, .size = {1, 1}, .advance = 5});
  EXPECT_THAT(fonts_of(lay_out("x日", &font)), ElementsAre(nullptr, &font));
  EXPECT_EQ(lay_out("日", &font).size.x, 5);
}

TEST(OutlineText, LaysOutAsTheSameFontBuiltIn) {
  const Font font = OutlineFont{std::string(font_bytes(nullptr))};
  EXPECT_EQ(lay_out("AVfi æ日", &font).size, lay_out("AVfi æ日", nullptr).size);
  EXPECT_THAT(fonts_of(lay_out("AVfi æ日", &font)), Each(&font));
}

TEST(OutlineText, FallsBackForWhatTheFontLacks) {
  // Without its table of characters, the font has none.
  std::string bytes(font_bytes(nullptr));
  bytes.replace(bytes.find("cmap"), 4, "cmaq");
  const Font font = OutlineFont{bytes};
  EXPECT_THAT(fonts_of(lay_out("A日 אב", &font)), ElementsAre(nullptr, &font, nullptr, nullptr));
  EXPECT_EQ(lay_out("AV אב", &font).size, lay_out("AV אב", nullptr).size);
}

TEST(GlyphPictures, OfABitmapFontAreItsOwnPixels) {
  const Font font = tiny_font();
  GlyphSource source;
  const GlyphPicture picture = source.picture({.font = &font, .glyph = 1, .pixels = 50});
  EXPECT_EQ(picture.font_size, 10);
  EXPECT_EQ(picture.corner, Vec2(1, -7));
  EXPECT_THAT(std::vector(picture.pixels, picture.pixels + 4), ElementsAre(255, 0, 0, 255));

  const GlyphPicture outline = source.picture({.font = &font, .glyph = 1, .pixels = 50, .outline = 5});
  EXPECT_EQ(outline.corner, Vec2(0, -8));
  EXPECT_EQ(alphas(outline), std::vector(9, 255));
}

TEST(GlyphPictures, HaveOutlinesWithoutHoles) {
  const std::uint32_t dot = lay_out(".", nullptr).glyphs.at(0).glyph;
  GlyphSource source;
  const GlyphPicture plain = source.picture({.glyph = dot, .pixels = 20});
  const GlyphPicture outline = source.picture({.glyph = dot, .pixels = 20, .outline = 10});
  EXPECT_EQ(outline.corner, plain.corner - 10.0);
  EXPECT_EQ(outline.size, plain.size + 20);
  const std::vector<int> all = alphas(outline);
  const auto middle_row = all.begin() + outline.size.y / 2 * outline.size.x;
  EXPECT_THAT(std::vector(middle_row + 1, middle_row + outline.size.x - 1), Each(255));
  EXPECT_EQ(all.front(), 0);
}

TEST(GlyphPictures, AreEmptyWhenTheyCannotBeMade) {
  GlyphSource source;
  for (const double pixels : {0.0, -1.0, 1e9}) EXPECT_EQ(source.picture({.glyph = 36, .pixels = pixels}).size.x, 0);
  EXPECT_EQ(source.picture({.glyph = 60000}).size.x, 0);
}

TEST(Distances, IgnoreEdgesWithinTheShape) {
  std::vector<Edge> edges;
  for (const double left : {0.0, 3.0}) {
    const std::vector<Vec2> corners{{left, -9}, {left + 3, -9}, {left + 3, 9}, {left, 9}};
    for (std::size_t i = 0; i < corners.size(); ++i) edges.push_back({corners[i], corners[(i + 1) % corners.size()]});
  }
  EXPECT_THAT(signed_distances(edges, {{-4, 0}, {11, 1}}, 3),
              ElementsAre(-3, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 2.5, 1.5, 0.5, -0.5));
}

}  // namespace
}  // namespace phame
