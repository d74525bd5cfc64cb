#include "text/pair_shaper.hpp"

#include <hb-aat.h>
#include <hb-ot.h>

#include <algorithm>

namespace phame {
namespace {

using HarfbuzzSet = std::unique_ptr<hb_set_t, void (*)(hb_set_t*)>;

HarfbuzzSet make_set() { return {hb_set_create(), hb_set_destroy}; }

/// The glyphs that the font may replace, or move by a rule with a context.
HarfbuzzSet involved_glyphs(hb_face_t* face, hb_script_t script) {
  hb_segment_properties_t properties = HB_SEGMENT_PROPERTIES_DEFAULT;
  properties.direction = HB_DIRECTION_LTR;
  properties.script = script;
  properties.language = HarfbuzzFont::language();
  const std::unique_ptr<hb_shape_plan_t, void (*)(hb_shape_plan_t*)> plan(
      hb_shape_plan_create_cached(face, &properties, nullptr, 0, nullptr), hb_shape_plan_destroy);

  HarfbuzzSet involved = make_set();
  for (const hb_tag_t table : {HB_OT_TAG_GSUB, HB_OT_TAG_GPOS}) {
    const HarfbuzzSet lookups = make_set();
    hb_ot_shape_plan_collect_lookups(plan.get(), table, lookups.get());
    for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(lookups.get(), &lookup) != 0;) {
      const HarfbuzzSet input = make_set();
      const HarfbuzzSet context = make_set();
      hb_ot_layout_lookup_collect_glyphs(face, table, lookup, context.get(), input.get(), context.get(), nullptr);
      if (table == HB_OT_TAG_GSUB || hb_set_is_empty(context.get()) == 0) hb_set_union(involved.get(), input.get());
    }
  }
  return involved;
}

void add_position(hb_glyph_position_t& to, const hb_glyph_position_t& more, int times) {
  to.x_advance += times * more.x_advance;
  to.x_offset += times * more.x_offset;
  to.y_offset += times * more.y_offset;
}

}  // namespace

PairShaper::Rules& PairShaper::rules_for(bool has_letters) {
  std::unique_ptr<Rules>& rules = rules_[has_letters ? 1 : 0];
  if (rules) return *rules;
  rules = std::make_unique<Rules>();
  rules->script = has_letters ? HB_SCRIPT_LATIN : HB_SCRIPT_INVALID;
  hb_face_t* face = font_->face();
  if (hb_aat_layout_has_substitution(face) != 0 || hb_aat_layout_has_positioning(face) != 0) return *rules;
  const HarfbuzzSet involved = involved_glyphs(face, rules->script);
  for (char32_t character = ' '; character <= '~'; ++character) {
    hb_codepoint_t glyph = 0;
    rules->is_plain[character] = hb_font_get_nominal_glyph(font_->get(), character, &glyph) != 0 &&
                                 hb_set_has(involved.get(), glyph) == 0 &&
                                 hb_ot_layout_get_glyph_class(face, glyph) <= HB_OT_LAYOUT_GLYPH_CLASS_BASE_GLYPH;
  }
  return *rules;
}

const PairShaper::Letter& PairShaper::letter(Rules& rules, char32_t character) {
  std::optional<Letter>& known = rules.letters[character];
  if (known) return *known;
  const HarfbuzzFont::Shaped alone = font_->shape({{&character, 1}, 0, 1}, rules.script);
  return known.emplace(Letter{alone.glyphs[0], alone.positions[0]});
}

const PairShaper::Pair& PairShaper::pair(Rules& rules, char32_t first, char32_t second) {
  auto& row = rules.pairs[first];
  if (!row) row = std::make_unique<std::array<std::optional<Pair>, ascii>>();
  std::optional<Pair>& known = (*row)[second];
  if (known) return *known;
  const std::array both{first, second};
  const HarfbuzzFont::Shaped together = font_->shape({{both.data(), 2}, 0, 2}, rules.script);
  Pair& made = known.emplace(Pair{together.positions[0], together.positions[1], true});
  add_position(made.first, letter(rules, first).position, -1);
  add_position(made.second, letter(rules, second).position, -1);
  // In GPOS, a pair that moves its second glyph keeps that from starting the next pair.
  made.is_plain = hb_ot_layout_has_positioning(font_->face()) == 0 ||
                  (made.second.x_advance == 0 && made.second.x_offset == 0 && made.second.y_offset == 0);
  return made;
}

std::optional<HarfbuzzFont::Shaped> PairShaper::shape(const TextRun& run) {
  const std::u32string_view text = run.paragraph.substr(run.begin, run.end - run.begin);
  if (run.right_to_left || std::ranges::any_of(text, [](char32_t character) { return character >= ascii; })) return {};
  Rules& rules = rules_for(std::ranges::any_of(text, [](char32_t one) { return (one | 0x20U) - 'a' <= 'z' - 'a'; }));
  if (!std::ranges::all_of(text, [&rules](char32_t character) { return rules.is_plain.test(character); })) return {};

  glyphs_.resize(text.size());
  positions_.resize(text.size());
  for (std::uint32_t i = 0; i < text.size(); ++i) {
    const Letter& alone = letter(rules, text[i]);
    glyphs_[i] = alone.glyph;
    glyphs_[i].cluster = run.begin + i;
    positions_[i] = alone.position;
    if (i == 0) continue;
    const Pair& kerning = pair(rules, text[i - 1], text[i]);
    if (!kerning.is_plain) return {};
    add_position(positions_[i - 1], kerning.first, 1);
    add_position(positions_[i], kerning.second, 1);
  }
  return HarfbuzzFont::Shaped{glyphs_, positions_};
}

}  // namespace phame
