#include "assets/font.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "assets/png.hpp"
#include "scratch_folder.hpp"
#include "text/font_bytes.hpp"

namespace phame {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

constexpr std::string_view head = "common lineHeight=10 base=8\npage id=0 file=\"page.png\"\n";
constexpr std::string_view one_char = "char id=65 x=0 y=0 width=2 height=1 xadvance=3\n";

class Fonts : public testing::Test {
 public:
  Fonts() { write_page("page.png", {255, 255, 255, 255, 255, 255, 255, 128}); }

  /// One row, with straight alpha.
  void write_page(std::string_view name, std::vector<std::uint8_t> pixels) const {
    const int width = static_cast<int>(pixels.size()) / Image::channels;
    folder.write(name, encode_png({width, 1, std::move(pixels)}, Alpha::straight));
  }

  [[nodiscard]] std::string problem(std::string_view bytes) const {
    return load_font(folder.write("font.fnt", bytes)).problem;
  }

  [[nodiscard]] BitmapFont load(std::string_view bytes) const {
    LoadedFont loaded = load_font(folder.write("font.fnt", bytes));
    EXPECT_EQ(loaded.problem, "");
    return std::get<BitmapFont>(std::move(loaded.font));
  }

  [[nodiscard]] std::vector<std::uint8_t> page_from(std::vector<std::uint8_t> pixels,
                                                    std::string_view more = "") const {
    write_page("page.png", std::move(pixels));
    return load(std::string(head).append(more).append(one_char)).pages.at(0).pixels;
  }

  ScratchFolder folder;
};

const std::string text_form =
    "info face=\"A b\" size=-12 charset=\"\" unicode=1 padding=0,0,0,0\n"
    "common lineHeight=10 base=8 pages=2\npage id=0 file=\"page.png\"\npage id=1 file=\"my page.png\"\nchars count=2\n"
    "char id=66 x=1 y=0 width=1 height=1 xoffset=-1 yoffset=2 xadvance=4 page=1 chnl=15 letter=\"\"\"\n"
    "char id=65 letter=\" \" x=0 y=0 width=2 height=1 xoffset=0 yoffset=0 xadvance=3 page=0 chnl=0\n"
    "kernings count=1\nkerning first=65 second=66 amount=-2\n";

const std::string xml_form = R"(
<font><info size="12"/><common lineHeight="10" base="8"/>
<pages><page id="0" file="page.png"/><page id="1" file="my page.png"/></pages>
<chars><char id="66" x="1" y="0" width="1" height="1" xoffset="-1" yoffset="2" xadvance="4" page="1" letter="""/>
<char id="65" x="0" y="0" width="2" height="1" xadvance="3.0" letter="<"/></chars>
<kernings><kerning first="65" second="66" amount="-2"/></kernings></font>)";

const std::string binary_form =
    "BMF\3"
    "\1\17\0\0\0\14\0\x40\0\x64\0\1\0\0\0\0\1\1\0\0"
    "\2\17\0\0\0\12\0\10\0\2\0\1\0\2\0\0\0\4\4\4"
    "\3\25\0\0\0page.png\0my page.png\0"
    "\4\50\0\0\0B\0\0\0\1\0\0\0\1\0\1\0\xff\xff\2\0\4\0\1\17A\0\0\0\0\0\0\0\2\0\1\0\0\0\0\0\3\0\0\17"
    "\5\12\0\0\0A\0\0\0B\0\0\0\xfe\xff"s;

std::string as_windows_saves(std::string_view text) {
  std::string saved = "\xff\xfe";
  for (const char letter : text) saved += letter == '\n' ? "\r\0\n\0"s : letter + "\0"s;
  return saved;
}

TEST_F(Fonts, ReadsEveryFormAlike) {
  write_page("my page.png", {0, 0, 0, 0, 255, 0, 0, 128});
  for (const std::string& form : {text_form, xml_form, binary_form, as_windows_saves(text_form)}) {
    const BitmapFont font = load(form);
    EXPECT_THAT((std::vector{font.size, font.line_height, font.base}), ElementsAre(12, 10, 8));
    ASSERT_EQ(font.glyphs.size(), 2);
    EXPECT_EQ(font.find('A')->advance, 3);
    EXPECT_EQ(font.find('B')->corner, glm::ivec2(1, 0));
    EXPECT_EQ(font.find('B')->offset, Vec2(-1, 2));
    EXPECT_THAT(font.pages.at(font.find('B')->page).pixels, ElementsAre(0, 0, 0, 0, 128, 0, 0, 128));
    EXPECT_EQ(font.find('C'), nullptr);
    EXPECT_EQ(font.kerning_of('A', 'B'), -2);
    EXPECT_EQ(font.kerning_of('B', 'A'), 0);
  }
}

TEST_F(Fonts, MakesColourlessPagesWhite) {
  const auto white = ElementsAre(255, 255, 255, 255, 64, 64, 64, 64);
  EXPECT_THAT(page_from({255, 255, 255, 255, 255, 255, 255, 64}), white);
  EXPECT_THAT(page_from({0, 0, 0, 255, 0, 0, 0, 64}), white);
  EXPECT_THAT(page_from({255, 255, 255, 255, 64, 64, 64, 255}), white);
  EXPECT_THAT(page_from({255, 255, 255, 255, 64, 64, 64, 64}), white);
  EXPECT_THAT(page_from({255, 255, 255, 0, 64, 64, 64, 0}), white);
  EXPECT_THAT(page_from({255, 0, 0, 255, 64, 0, 0, 255}), white);
}

TEST_F(Fonts, SplitsAnOutlineFromTheGlyphInOneChannel) {
  EXPECT_THAT(page_from({255, 255, 255, 255, 64, 64, 64, 255}, "info outline=1\ncommon lineHeight=9 alphaChnl=2\n"),
              ElementsAre(255, 255, 255, 255, 0, 0, 0, 128));
}

TEST_F(Fonts, UnpacksChannels) {
  write_page("page.png", {10, 20, 30, 0});
  std::string text = "common lineHeight=9 packed=1\npage file=page.png\n";
  for (const std::string channel : {"1", "2", "4", "8"})
    text.append("char x=0 y=0 width=1 height=1 xadvance=1 id=").append(channel).append(" chnl=").append(channel) +=
        '\n';
  const BitmapFont font = load(text);
  std::vector<int> coverage;
  coverage.reserve(font.glyphs.size());
  for (const BitmapGlyph& glyph : font.glyphs) coverage.push_back(font.pages.at(glyph.page).pixels[3]);
  EXPECT_THAT(coverage, ElementsAre(30, 20, 10, 0));
}

TEST_F(Fonts, KeepsDistanceFields) {
  EXPECT_THAT(page_from({1, 2, 3, 0, 4, 5, 6, 9}, "distanceField fieldType=mtsdf distanceRange=4\n"),
              ElementsAre(1, 2, 3, 255, 4, 5, 6, 255));
  EXPECT_THAT(page_from({255, 255, 255, 7, 255, 255, 255, 9}, "distanceField fieldType=sdf distanceRange=4\n"),
              ElementsAre(7, 7, 7, 255, 9, 9, 9, 255));
}

TEST_F(Fonts, TakesWhatExportersReallyWrite) {
  const BitmapFont font = load(
      "info size=0 unicode=0 charset=\"ANSI\"\ncommon\tlineheight=10\npage id=0 file=\"C:\\art\\page.png\"\n"
      "chars count=5\nchar id=-1 x=0 y=0 width=3 height=1 xadvance=1\nchar id=128 x=0 y=0 width=0 height=0 xadvance=1\n"
      "char id=128 x=0 y=0 width=0 height=9 xadvance= 2.5 page=7\nkernings count=-1");
  EXPECT_EQ(font.size, 10);
  EXPECT_EQ(font.find(BitmapGlyph::stand_in)->size, glm::ivec2(2, 1));
  EXPECT_EQ(font.find(U'€')->advance, 2.5);
}

TEST_F(Fonts, FindsAPageThatWasRenamedWithItsFont) {
  write_page("font.png", {9, 0, 0, 255, 0, 9, 0, 255});
  EXPECT_EQ(load("common lineHeight=9\npage file=old.png\n"s.append(one_char)).pages.at(0).pixels.at(0), 9);
}

TEST_F(Fonts, NamesTheLineAndTheCause) {
  const auto with = [&](std::string_view line) { return problem(std::string(head).append(line)); };
  EXPECT_THAT(with("char id=65 x=0 y=0 wid"), EndsWith("font.fnt:3: this 'char' has no 'width'"));
  EXPECT_THAT(with("char id=65 x=1a"), EndsWith(":3: 'x' is '1a', which is not a number"));
  EXPECT_THAT(with("char id=65 x=1e30"), EndsWith(":3: 'x' is '1e30', which is too large"));
  EXPECT_THAT(with("char id=65 x=0 y=0 width=9 height=1 xadvance=1"), HasSubstr(":3: character 65 lies outside"));
  EXPECT_THAT(with("char id=65 x=0 y=0 width=1 height=1 xadvance=1 page=1"),
              HasSubstr(":3: character 65 is on page 1"));
  EXPECT_THAT(with("chars count=95\n"s.append(one_char)), HasSubstr(":3: the file is cut short"));
  EXPECT_THAT(with(""), HasSubstr("has no characters"));
  EXPECT_THAT(problem(text_form), testing::ContainsRegex(":4: cannot read the page .*my page.png': there is no such"));
  EXPECT_THAT(problem(xml_form.substr(0, 100)), HasSubstr("font.fnt:3: bad XML"));
  EXPECT_THAT(problem(binary_form.substr(0, 100)), EndsWith("font.fnt: the file is cut short"));
  EXPECT_THAT(problem("BMF\2"), HasSubstr("version 2"));
  EXPECT_THAT(problem(""), EndsWith("the file is empty"));
  EXPECT_THAT(problem("hello"), HasSubstr("not a TrueType or OpenType font"));
  EXPECT_THAT(problem("wOF2"), HasSubstr("WOFF"));
  EXPECT_THAT(load_font(folder / "none.ttf").problem, EndsWith("none.ttf: there is no such file"));
}

TEST_F(Fonts, ChecksTrueType) {
  const std::string_view bytes = font_bytes(nullptr);
  EXPECT_EQ(std::get<OutlineFont>(load_font(folder.write("a.ttf", bytes)).font).bytes.size(), bytes.size());
  for (const std::size_t length : {std::size_t{4}, std::size_t{100}, bytes.size() - 100})
    EXPECT_THAT(problem(bytes.substr(0, length)), EndsWith("the font file is cut short"));
  EXPECT_THAT(problem("OTTO"s + std::string(100, '\0')), HasSubstr("damaged"));
}

}  // namespace
}  // namespace phame
