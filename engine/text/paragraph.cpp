#include "text/paragraph.hpp"

#include <algorithm>
#include <cmath>

#include "base/utf8.hpp"
#include "text/characters.hpp"
#include "text/directions.hpp"

namespace phame {
namespace {

constexpr int spaces_in_tab = 4;
/// HarfBuzz takes time by the square of a pile of accents. Unicode's own bound for real text is 30.
constexpr int most_marks = 64;
constexpr char32_t first_mark = 0x300;
/// Space, tab, en space, em space, thin space, zero-width space and ideographic space.
constexpr std::u32string_view spaces = U" \t\u2002\u2003\u2009\u200B\u3000";
/// Hyphen-minus, hyphen, en dash and em dash.
constexpr std::u32string_view dashes = U"-\u2010\u2013\u2014";

bool is_one_of(std::u32string_view set, char32_t character) { return set.find(character) != std::u32string_view::npos; }

/// The first letter's glyphs: its own and its accents'.
std::span<const ShapedGlyph> first_letter(std::span<const ShapedGlyph> glyphs) {
  return {glyphs.begin(), std::ranges::find_if(glyphs, [&](const ShapedGlyph& glyph) {
            return glyph.character != glyphs.front().character;
          })};
}

bool any_missing(std::span<const ShapedGlyph> glyphs) { return std::ranges::any_of(glyphs, &ShapedGlyph::is_missing); }

/// The part of the font size at which `fallback` has capitals as tall as `own`: fonts differ widely in how much of an
/// em they fill. A small difference is left alone.
double matching_size(const Typeface& own, const Typeface& fallback) {
  const double part = own.capital_height() / fallback.capital_height();
  return part <= 0 || std::abs(part - 1) < 0.1 ? 1 : std::clamp(part, 0.25, 2.0);
}

}  // namespace

void Paragraph::use(const Font* font) {
  font_ = font;
  metrics_ = typeface(font).metrics();
}

void Paragraph::shape(std::string_view utf8) {
  decode_utf8(utf8, characters_);
  shown_ = characters_;
  std::ranges::replace(shown_, U'\t', U' ');
  find_levels(shown_, levels_);

  glyphs_.clear();
  for (std::uint32_t begin = 0; begin < characters();) {
    const std::uint32_t end = end_of_run(begin);
    shape_run({shown_, begin, end, levels_[begin] % 2 != 0});
    begin = end;
  }

  for (ShapedGlyph& glyph : glyphs_) {
    const char32_t character = characters_[glyph.character];
    if (character == '\t') glyph.advance *= spaces_in_tab;
    glyph.level = levels_[glyph.character];
    glyph.is_space = is_one_of(spaces, character);
    // A dash after a space is a minus sign, which stays with its number.
    glyph.ends_word =
        is_one_of(dashes, character) && glyph.character > 0 && !is_one_of(spaces, characters_[glyph.character - 1]);
  }
}

Typeface& Paragraph::typeface(const Font* font) {
  std::unique_ptr<Typeface>& opened = typefaces_[font];
  if (!opened) opened = Typeface::open(font);
  return *opened;
}

std::uint32_t Paragraph::end_of_run(std::uint32_t begin) const {
  hb_script_t script = HB_SCRIPT_COMMON;
  std::uint32_t end = begin;
  for (int marks = 0; end < characters() && levels_[end] == levels_[begin]; ++end) {
    marks = shown_[end] >= first_mark && (is_mark(shown_[end]) || is_invisible(shown_[end])) ? marks + 1 : 0;
    if (marks > most_marks) break;
    const hb_script_t own = script_of(shown_[end]);
    if (script == HB_SCRIPT_COMMON) script = own;
    if (own != script && own != HB_SCRIPT_COMMON && !is_mark(shown_[end])) break;
  }
  return end;
}

void Paragraph::shape_run(const TextRun& run) {
  first_try_.clear();
  typeface(font_).shape(run, first_try_);
  if (font_ != nullptr && any_missing(first_try_)) {
    replace_missing(run);
  } else {
    glyphs_.insert(glyphs_.end(), first_try_.begin(), first_try_.end());
  }
}

void Paragraph::replace_missing(const TextRun& run) {
  const double size = matching_size(typeface(font_), typeface(nullptr));
  for (std::span<const ShapedGlyph> rest = first_try_; !rest.empty();) {
    // Neighbours are shaped together, so that they kern and join.
    std::size_t count = 0;
    while (any_missing(first_letter(rest.subspan(count)))) count += first_letter(rest.subspan(count)).size();
    if (count > 0) {
      const std::uint32_t end = count < rest.size() ? rest[count].character : run.end;
      fall_back(rest.first(count), {shown_, rest.front().character, end, run.right_to_left}, size);
    } else {
      count = first_letter(rest).size();
      glyphs_.insert(glyphs_.end(), rest.begin(), rest.begin() + count);
    }
    rest = rest.subspan(count);
  }
}

void Paragraph::fall_back(std::span<const ShapedGlyph> missing, const TextRun& run, double size) {
  Typeface& built_in = typeface(nullptr);
  second_try_.clear();
  built_in.shape(run, second_try_);
  const double scale = size * metrics_.em / built_in.metrics().em;
  for (ShapedGlyph glyph : second_try_) {
    glyph.scale = size;
    glyph.advance *= scale;
    glyph.offset *= scale;
    if (glyph.is_missing && typeface(font_).has_stand_in()) {
      const auto own = std::ranges::lower_bound(missing, glyph.character, {}, &ShapedGlyph::character);
      if (own != missing.end() && own->character == glyph.character && own->is_missing) glyph = *own;
    }
    glyphs_.push_back(glyph);
  }
}

}  // namespace phame
