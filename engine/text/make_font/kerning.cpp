#include "text/make_font/kerning.hpp"

#include <hb-ot.h>

#include <algorithm>
#include <array>
#include <map>

#include "text/characters.hpp"

namespace phame {
namespace {

using GlyphSet = std::unique_ptr<hb_set_t, decltype(&hb_set_destroy)>;
constexpr hb_tag_t kern = HB_TAG('k', 'e', 'r', 'n');
/// No font has this character, so it keeps one pair from the next.
constexpr char32_t divider = 0x10FFFF;
constexpr std::size_t pair_length = 3;

constexpr hb_feature_t without(hb_tag_t tag) { return {tag, 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}; }
/// A bitmap font has one glyph for each character, so nothing may replace it.
constexpr std::array plain_glyphs{without(HB_TAG('l', 'i', 'g', 'a')), without(HB_TAG('c', 'l', 'i', 'g')),
                                  without(HB_TAG('r', 'l', 'i', 'g')), without(HB_TAG('c', 'a', 'l', 't')),
                                  without(HB_TAG('r', 'c', 'l', 't')), without(HB_TAG('c', 'c', 'm', 'p')),
                                  without(HB_TAG('l', 'o', 'c', 'l'))};

/// The glyphs that kerning mentions, and perhaps a few more. It spares trying the thousands of ideographs.
GlyphSet kerned_glyphs(hb_face_t* face) {
  GlyphSet glyphs(hb_set_create(), hb_set_destroy);
  const GlyphSet lookups(hb_set_create(), hb_set_destroy);
  constexpr std::array<hb_tag_t, 2> features{kern, HB_TAG_NONE};
  hb_ot_layout_collect_lookups(face, HB_OT_TAG_GPOS, nullptr, nullptr, features.data(), lookups.get());
  for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(lookups.get(), &lookup) != 0;)
    hb_ot_layout_lookup_collect_glyphs(face, HB_OT_TAG_GPOS, lookup, glyphs.get(), glyphs.get(), glyphs.get(), nullptr);

  // The older table is a list of 16-bit numbers, most of them glyphs.
  const std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)> table(hb_face_reference_table(face, kern),
                                                                     hb_blob_destroy);
  unsigned length = 0;
  const auto* bytes = reinterpret_cast<const unsigned char*>(hb_blob_get_data(table.get(), &length));
  for (unsigned at = 0; at + 1 < length; at += 2) hb_set_add(glyphs.get(), bytes[at] * 256U + bytes[at + 1]);
  return glyphs;
}

/// OpenType has one script for both kinds of kana.
hb_script_t kerning_script(char32_t character) {
  const hb_script_t script = script_of(character);
  return script == HB_SCRIPT_KATAKANA ? HB_SCRIPT_HIRAGANA : script;
}

/// Shapes all the pairs as one text, which is several times quicker than one by one.
void measure_pairs(HarfbuzzFont& font, MappedCharacter first, std::span<const MappedCharacter> seconds,
                   hb_script_t script, std::vector<KerningPair>& out) {
  std::u32string text;
  for (const MappedCharacter& second : seconds) text.append({first.character, second.character, divider});
  const auto [glyphs, positions] = font.shape({text, 0, static_cast<std::uint32_t>(text.size())}, script, plain_glyphs);
  const int advance = hb_font_get_glyph_h_advance(font.get(), first.glyph);
  for (std::size_t i = 0; i + 1 < glyphs.size(); ++i) {
    if (glyphs[i].cluster % pair_length != 0 || glyphs[i + 1].cluster != glyphs[i].cluster + 1) continue;
    const MappedCharacter& second = seconds[glyphs[i].cluster / pair_length];
    if (glyphs[i].codepoint != first.glyph || glyphs[i + 1].codepoint != second.glyph) continue;
    const int amount = positions[i].x_advance - advance + positions[i + 1].x_offset - positions[i].x_offset;
    if (amount != 0) out.push_back({first.character, second.character, static_cast<double>(amount)});
  }
}

}  // namespace

std::vector<KerningPair> find_kerning(HarfbuzzFont& font, std::span<const MappedCharacter> characters,
                                      Progress& progress) {
  const GlyphSet kerned = kerned_glyphs(font.face());
  std::map<hb_script_t, std::vector<MappedCharacter>> by_script;
  std::size_t count = 0;
  for (const MappedCharacter& mapped : characters) {
    const hb_script_t script = kerning_script(mapped.character);
    if (hb_set_has(kerned.get(), mapped.glyph) == 0 || is_mark(mapped.character) || is_invisible(mapped.character) ||
        runs_from_the_right(script))
      continue;
    by_script[script].push_back(mapped);
    ++count;
  }

  progress.begin("kerning characters", count);
  std::vector<KerningPair> pairs;
  for (const auto& [own, firsts] : by_script) {
    for (const MappedCharacter& first : firsts) {
      for (const auto& [other, seconds] : by_script) {
        if (own != other && own != HB_SCRIPT_COMMON && other != HB_SCRIPT_COMMON) continue;
        const hb_script_t script = own == HB_SCRIPT_COMMON ? other : own;
        // Many fonts kern digits and punctuation only among letters.
        measure_pairs(font, first, seconds, script == HB_SCRIPT_COMMON ? HB_SCRIPT_LATIN : script, pairs);
      }
      progress.advance();
    }
  }
  std::ranges::stable_sort(pairs, {}, [](const KerningPair& pair) { return std::pair(pair.first, pair.second); });
  return pairs;
}

}  // namespace phame
