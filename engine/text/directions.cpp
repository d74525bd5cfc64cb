#include "text/directions.hpp"

#include <fribidi.h>

#include <algorithm>
#include <new>
#include <numeric>

namespace phame {
namespace {

/// No character before the Hebrew block runs from the right.
constexpr char32_t first_from_the_right = 0x590;

}  // namespace

void find_levels(std::u32string_view paragraph, std::vector<std::uint8_t>& levels) {
  levels.assign(paragraph.size(), 0);
  if (std::ranges::all_of(paragraph, [](char32_t character) { return character < first_from_the_right; })) return;

  const auto* characters = reinterpret_cast<const FriBidiChar*>(paragraph.data());
  const auto count = static_cast<FriBidiStrIndex>(paragraph.size());
  std::vector<FriBidiCharType> types(paragraph.size());
  std::vector<FriBidiBracketType> brackets(paragraph.size());
  fribidi_get_bidi_types(characters, count, types.data());
  fribidi_get_bracket_types(characters, count, types.data(), brackets.data());
  FriBidiParType direction = FRIBIDI_PAR_ON;
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &direction,
                                          reinterpret_cast<FriBidiLevel*>(levels.data())) == 0) {
    throw std::bad_alloc();
  }
}

void order_visually(std::span<const ShapedGlyph> line, std::vector<std::uint32_t>& order) {
  order.resize(line.size());
  std::iota(order.begin(), order.end(), 0);
  if (line.empty()) return;
  // From the highest level down, every stretch at that level or above is reversed.
  for (int level = std::ranges::max_element(line, {}, &ShapedGlyph::level)->level; level > 0; --level) {
    const auto within = [&](std::uint32_t glyph) { return line[glyph].level >= level; };
    for (auto first = order.begin(); (first = std::find_if(first, order.end(), within)) != order.end();) {
      const auto last = std::find_if_not(first, order.end(), within);
      std::reverse(first, last);
      first = last;
    }
  }
}

}  // namespace phame
