#include "text/pair_shaper.hpp"

#include <gtest/gtest.h>

#include <string>
#include <tuple>
#include <vector>

#include "base/random.hpp"
#include "text/font_bytes.hpp"

namespace phame {
namespace {

auto placed_glyphs(const HarfbuzzFont::Shaped& shaped) {
  std::vector<std::tuple<hb_codepoint_t, std::uint32_t, int, int, int>> all;
  for (std::size_t i = 0; i < shaped.glyphs.size(); ++i) {
    const hb_glyph_position_t& at = shaped.positions[i];
    all.emplace_back(shaped.glyphs[i].codepoint, shaped.glyphs[i].cluster, at.x_advance, at.x_offset, at.y_offset);
  }
  return all;
}

TextRun whole_run(std::u32string_view text) { return {text, 0, static_cast<std::uint32_t>(text.size())}; }

TEST(PairShaper, TakesAScoreAndLeavesALigature) {
  HarfbuzzFont font(font_bytes(nullptr));
  PairShaper shaper(font);
  EXPECT_TRUE(shaper.shape(whole_run(U"Score 1,024")));
  EXPECT_FALSE(shaper.shape(whole_run(U"fire")));
  EXPECT_FALSE(shaper.shape(whole_run(U"Vé")));
}

TEST(PairShaper, AgreesWithHarfbuzz) {
  HarfbuzzFont font(font_bytes(nullptr));
  PairShaper shaper(font);
  Random random(1);
  int taken = 0;
  for (int i = 0; i < 3000; ++i) {
    std::u32string text(1 + i % 9, ' ');
    for (char32_t& character : text) character += static_cast<char32_t>(random.unit() * 95);
    const auto quick = shaper.shape(whole_run(text));
    if (!quick) continue;
    ++taken;
    ASSERT_EQ(placed_glyphs(*quick), placed_glyphs(font.shape(whole_run(text)))) << i;
  }
  EXPECT_GT(taken, 1000);
}

}  // namespace
}  // namespace phame
