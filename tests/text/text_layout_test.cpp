#include "text/text_layout.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

namespace phame {
namespace {

using testing::ElementsAre;

// At this size a pixel is a font unit.
constexpr double em = 2048;
constexpr double ascent = 1901;
constexpr double line = 2384;

TextLayout lay_out(std::string_view text, TextStyle style = {.font_size = em}) {
  TextLayout layout;
  TextShaper().lay_out(text, style, layout);
  return layout;
}

double width(std::string_view text) { return lay_out(text).size.x; }

/// The letters of an ASCII text, line by line.
std::vector<std::string> wrapped(std::string_view text, double wrap_width) {
  std::vector<std::string> lines;
  for (const PlacedGlyph& glyph : lay_out(text, {.font_size = em, .wrap_width = wrap_width}).glyphs) {
    lines.resize(static_cast<std::size_t>(glyph.at.y / line) + 1);
    lines.back() += text[glyph.character];
  }
  return lines;
}

TEST(TextLayout, MeasuresInUnhintedUnits) {
  EXPECT_EQ(lay_out("H").size, Vec2(1540, line));
  EXPECT_EQ(lay_out("H").glyphs.at(0).at, Vec2(0, ascent));
  EXPECT_EQ(lay_out("H", {.font_size = 8}).size, Vec2(1540, line) / 256.0);
  EXPECT_EQ(lay_out("").size, Vec2(0, line));
  EXPECT_EQ(lay_out("H", {.font_size = -1}).size, Vec2(0, 0));
}

TEST(TextLayout, Kerns) { EXPECT_LT(width("AV"), width("A") + width("V")); }

TEST(TextLayout, CountsCharactersAndNotBytes) {
  const TextLayout layout = lay_out("æø å\nx");
  EXPECT_EQ(layout.characters, 6);
  ASSERT_EQ(layout.glyphs.size(), 4);
  for (const PlacedGlyph& glyph : layout.glyphs) EXPECT_NE(glyph.glyph, 0);
  EXPECT_EQ(layout.glyphs[3].character, 5);
}

TEST(TextLayout, ShowsTheSameTextAlikeHoweverItIsEncoded) {
  EXPECT_EQ(lay_out("a\u030A").glyphs.at(0).glyph, lay_out("å").glyphs.at(0).glyph);
  EXPECT_EQ(lay_out("\xFF").glyphs.at(0).glyph, lay_out("\uFFFD").glyphs.at(0).glyph);
  EXPECT_EQ(lay_out("a\r\nb").size, lay_out("a\nb").size);
  EXPECT_EQ(width("\t"), width("    "));
}

TEST(TextLayout, SpacesLines) {
  EXPECT_EQ(lay_out("a\n\nb").size.y, 3 * line);
  EXPECT_EQ(lay_out("a\n").size.y, line);
  EXPECT_EQ(lay_out("a\nb", {.font_size = em, .line_spacing = 2}).size.y, 3 * line);
}

TEST(TextLayout, Wraps) {
  EXPECT_THAT(wrapped("one two three", width("one two")), ElementsAre("onetwo", "three"));
  EXPECT_THAT(wrapped("one two   three", width("one two") - 1), ElementsAre("one", "two", "three"));
  EXPECT_THAT(wrapped("well-known", width("well-kno")), ElementsAre("well-", "known"));
  EXPECT_THAT(wrapped("at -100", width("at -10")), ElementsAre("at", "-100"));
  EXPECT_THAT(wrapped("00000", width("00")), ElementsAre("00", "00", "0"));
  EXPECT_THAT(wrapped("ab", 1), ElementsAre("a", "b"));
}

TEST(TextLayout, AlignsInTheWidestLineOrTheWrapWidth) {
  EXPECT_EQ(lay_out("0\n000", {.font_size = em, .align = Align::center}).glyphs.at(0).at.x, width("0"));
  EXPECT_EQ(lay_out("0", {.font_size = em, .wrap_width = 5000, .align = Align::right}).glyphs.at(0).at.x,
            5000 - width("0"));
}

TEST(TextLayout, RunsHebrewFromTheRight) {
  const TextLayout layout = lay_out("\u05D0\u05D1");
  EXPECT_GT(layout.glyphs.at(0).at.x, layout.glyphs.at(1).at.x);
}

TEST(TextLayout, KeepsNumbersAndLatinWordsInOrderWithinHebrew) {
  const TextLayout layout = lay_out("\u05D0\u05D1 12 ab \u05D2");
  std::vector<PlacedGlyph> glyphs = layout.glyphs;
  std::ranges::sort(glyphs, {}, [](const PlacedGlyph& glyph) { return glyph.at.x; });
  std::vector<std::uint32_t> from_the_left(glyphs.size());
  std::ranges::transform(glyphs, from_the_left.begin(), &PlacedGlyph::character);
  EXPECT_EQ(from_the_left, (std::vector<std::uint32_t>{9, 6, 7, 3, 4, 1, 0}));
}

TEST(TextLayout, RunsHebrewFromTheRightWithinEnglish) {
  const TextLayout layout = lay_out("a \u05D0\u05D1 b");
  EXPECT_LT(layout.glyphs.at(0).at.x, layout.glyphs.at(2).at.x);
  EXPECT_LT(layout.glyphs.at(2).at.x, layout.glyphs.at(1).at.x);
  EXPECT_LT(layout.glyphs.at(1).at.x, layout.glyphs.at(3).at.x);
}

}  // namespace
}  // namespace phame
