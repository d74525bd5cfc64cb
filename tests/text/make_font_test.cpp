#include "text/make_font/make_font.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "assets/image_parts.hpp"
#include "assets/png.hpp"
#include "base/progress.hpp"
#include "scratch_folder.hpp"
#include "text/font_bytes.hpp"
#include "text/glyph_source.hpp"
#include "text/text_layout.hpp"

namespace phame {
namespace {

using testing::HasSubstr;

class MakeFont : public testing::Test {
 public:
  MakeFont() {
    recipe.font = folder.write("source.ttf", font_bytes(nullptr));
    recipe.size = 32;
    recipe.name = folder / "made";
  }

  const BitmapFont& make() {
    Progress progress;
    made = make_font(recipe, progress);
    LoadedFont loaded = load_font(folder / "made.fnt");
    EXPECT_EQ(loaded.problem, "");
    font = std::move(loaded.font);
    return std::get<BitmapFont>(font);
  }

  std::u32string characters() {
    std::u32string all;
    for (const BitmapGlyph& glyph : make().glyphs) all += glyph.character;
    return all;
  }

  std::string refusal() {
    try {
      make();
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return {};
  }

  [[nodiscard]] std::string bytes_of(std::string_view name) const { return read_file(folder / name, 1U << 24U).bytes; }

  ScratchFolder folder;
  FontRecipe recipe;
  MadeFont made;
  Font font;
};

TextLayout laid_out_in(std::string_view text, const Font* font, double size) {
  TextLayout layout;
  TextShaper().lay_out(text, {.font_size = size, .font = font}, layout);
  return layout;
}

/// The alpha of a letter's pixels, in a square of three ems around its pen.
std::vector<int> drawn(std::string_view letter, const Font* font, int size) {
  const PlacedGlyph glyph = laid_out_in(letter, font, size).glyphs.at(0);
  EXPECT_EQ(glyph.font, font);
  GlyphSource source;
  const GlyphPicture picture = source.picture({.font = font, .glyph = glyph.glyph, .pixels = 1.0 * size});
  const int side = size * 3;
  const glm::ivec2 corner = glm::ivec2(picture.corner) + side / 2;
  std::vector<int> alphas(side * side);
  for (int y = 0; y < picture.size.y; ++y) {
    for (int x = 0; x < picture.size.x; ++x)
      alphas.at((corner.y + y) * side + corner.x + x) = picture.pixels[y * picture.row_bytes + x * 4 + 3];
  }
  return alphas;
}

TEST_F(MakeFont, DrawsWhatTheFontDrawsAtAnySize) {
  recipe.chars = {"Åjg@W"};
  recipe.page_size = 64;
  for (const int size : {1, 7, 32, 300}) {
    recipe.size = size;
    make();
    for (const char* letter : {"Å", "j", "g", "@", "W"})
      EXPECT_TRUE(drawn(letter, &font, size) == drawn(letter, nullptr, size)) << letter << size;
  }
  EXPECT_GT(std::get<BitmapFont>(font).pages.size(), 1);
}

TEST_F(MakeFont, KernsByEitherTable) {
  recipe.size = 256;
  recipe.chars = {"AVTo.fi"};
  for (const std::string hidden : {"kern", "GPOS"}) {
    std::string bytes(font_bytes(nullptr));
    ++bytes[bytes.find(hidden) + 3];
    recipe.font = folder.write("one-table.ttf", bytes);
    EXPECT_EQ(make().kerning_of('A', 'V'), -16) << hidden;
    for (const char* pair : {"VA", "To", "oT", "T.", "AA"})
      EXPECT_NEAR(laid_out_in(pair, &font, 256).size.x, laid_out_in(pair, nullptr, 256).size.x, 1.5) << hidden << pair;
  }
}

TEST_F(MakeFont, ChoosesCharacters) {
  EXPECT_THAT(characters(), testing::IsSupersetOf(std::u32string(U" ~æøå€…")));
  recipe.chars = {"ba\u030A日"};
  recipe.chars_from = {folder.write("lines.txt", "\xef\xbb\xbfЖb\r\n")};
  recipe.ranges = {"48-49, U+41-42", "0x4e00-0x4e10,33"};
  EXPECT_EQ(characters(), U" !01ABbåЖ");
  EXPECT_THAT(made.warning, HasSubstr("lacks 1 character: 日 (U+65E5)"));
}

TEST_F(MakeFont, OutlinesInColour) {
  recipe.chars = {"I"};
  const BitmapGlyph plain = *make().find('I');
  recipe.outline = 3;
  recipe.outline_color = "red";
  const BitmapFont& outlined = make();
  const BitmapGlyph& glyph = *outlined.find('I');
  EXPECT_EQ(glyph.size, plain.size + 6);
  const auto pixel = [&](int x) {
    const Image& page = outlined.pages.at(0);
    const auto* at = &page.pixels[pixel_offset(page, glyph.corner.x + x, glyph.corner.y + glyph.size.y / 2)];
    return std::vector<int>(at, at + 4);
  };
  EXPECT_EQ(pixel(1), (std::vector{255, 0, 0, 255}));
  EXPECT_EQ(pixel(glyph.size.x / 2), std::vector(4, 255));
}

TEST_F(MakeFont, GivesADistanceFieldThatStaysSharp) {
  recipe.chars = {"O"};
  recipe.distance_field = true;
  EXPECT_EQ(make().distance_range, 8);
  const std::vector<int> field = drawn("O", &font, 128);
  const std::vector<int> exact = drawn("O", nullptr, 128);
  int worst = 0;
  for (std::size_t i = 0; i < field.size(); ++i) worst = std::max(worst, std::abs(field[i] - exact[i]));
  // Of 255: the edge is nowhere half a pixel astray at four times the size.
  EXPECT_LT(worst, 128);
}

TEST_F(MakeFont, LeavesClearPixelsWhiteForOtherEngines) {
  make();
  const Image page = decode_png(bytes_of("made_0.png"), Alpha::straight).image;
  EXPECT_EQ(std::vector(page.pixels.begin(), page.pixels.begin() + 4), (std::vector<std::uint8_t>{255, 255, 255, 0}));
}

TEST_F(MakeFont, WritesTheSameBytesAgain) {
  make();
  const std::string before = bytes_of("made.fnt") + bytes_of("made_0.png");
  recipe.name += ".fnt";
  make();
  EXPECT_TRUE(bytes_of("made.fnt") + bytes_of("made_0.png") == before);
}

TEST_F(MakeFont, LeavesTheOldFontWholeWhenItFails) {
  make();
  const std::string before = bytes_of("made.fnt") + bytes_of("made_0.png");
  std::filesystem::create_directory(folder / "made_1.png");
  recipe.page_size = 128;
  EXPECT_THAT(refusal(), HasSubstr("made_1.png"));
  EXPECT_TRUE(bytes_of("made.fnt") + bytes_of("made_0.png") == before);
}

TEST_F(MakeFont, SaysWhatIsWrong) {
  const auto with = [&](auto field, const std::remove_reference_t<decltype(recipe.*field)>& value) {
    const FontRecipe good = recipe;
    recipe.*field = value;
    std::string said = refusal();
    recipe = good;
    return said;
  };
  EXPECT_THAT(with(&FontRecipe::size, 0), HasSubstr("SIZE is 0"));
  EXPECT_THAT(with(&FontRecipe::size, 8000), HasSubstr("smaller"));
  EXPECT_THAT(with(&FontRecipe::ranges, {"a-z"}), HasSubstr("'a-z' is not a range"));
  EXPECT_THAT(with(&FontRecipe::ranges, {"90-65"}), HasSubstr("ends before it starts"));
  EXPECT_THAT(with(&FontRecipe::chars, {"日"}), HasSubstr("none of the characters"));
  EXPECT_THAT(with(&FontRecipe::chars_from, {folder.write("old.txt", "a\n\xe6")}), HasSubstr("old.txt:2: this is not"));
  EXPECT_THAT(with(&FontRecipe::outline_color, "dark"), HasSubstr("--outline-color is 'dark'"));
  EXPECT_THAT(with(&FontRecipe::name, "fonts/"), HasSubstr("add a name"));
}

}  // namespace
}  // namespace phame
