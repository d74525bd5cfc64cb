#include "text/make_font/font_plan.hpp"

#include <fmt/format.h>

#include <iterator>

namespace phame {

std::string bmfont_text(const FontPlan& plan) {
  const BitmapFont& font = plan.font;
  std::string family = plan.family;
  std::erase_if(family, [](unsigned char letter) { return letter < ' ' || letter == '"'; });

  std::string text;
  const auto out = std::back_inserter(text);
  fmt::format_to(out,
                 "info face=\"{0}\" size={1} bold=0 italic=0 charset=\"\" unicode=1 stretchH=100 smooth=1 aa=1 "
                 "padding={2},{2},{2},{2} spacing={3},{3} outline={4}\n",
                 family, font.size, plan.padding, glyph_spacing, plan.outline);
  // What a channel holds: 0 is the glyph, 1 the outline and 4 is always full.
  fmt::format_to(out,
                 "common lineHeight={0} base={1} scaleW={2} scaleH={3} pages={4} packed=0 "
                 "alphaChnl={5} redChnl={6} greenChnl={6} blueChnl={6}\n",
                 font.line_height, font.base, plan.page_size.x, plan.page_size.y, plan.page_files.size(),
                 plan.outline > 0 ? 1 : 0, plan.outline > 0 ? 0 : 4);
  for (std::size_t page = 0; page < plan.page_files.size(); ++page)
    fmt::format_to(out, "page id={} file=\"{}\"\n", page, plan.page_files[page]);
  if (font.distance_range > 0)
    fmt::format_to(out, "distanceField fieldType=sdf distanceRange={}\n", font.distance_range);

  fmt::format_to(out, "chars count={}\n", font.glyphs.size());
  for (const BitmapGlyph& glyph : font.glyphs) {
    fmt::format_to(out, "char id={} x={} y={} width={} height={} xoffset={} yoffset={} xadvance={} page={} chnl=15\n",
                   std::uint32_t{glyph.character}, glyph.corner.x, glyph.corner.y, glyph.size.x, glyph.size.y,
                   glyph.offset.x, glyph.offset.y, glyph.advance, glyph.page);
  }
  if (!font.kerning.empty()) fmt::format_to(out, "kernings count={}\n", font.kerning.size());
  for (const KerningPair& pair : font.kerning) {
    fmt::format_to(out, "kerning first={} second={} amount={}\n", std::uint32_t{pair.first}, std::uint32_t{pair.second},
                   pair.amount);
  }
  return text;
}

}  // namespace phame
