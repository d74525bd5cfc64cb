#include "text/paragraph.hpp"

#include <hb.h>

#include "text/built_in_font.hpp"

namespace phame {
namespace {

constexpr int spaces_in_tab = 4;
/// Space, tab, en space, em space, thin space, zero-width space and ideographic space.
constexpr std::u32string_view spaces = U" \t\u2002\u2003\u2009\u200B\u3000";
/// Hyphen-minus, hyphen, en dash and em dash.
constexpr std::u32string_view dashes = U"-\u2010\u2013\u2014";

bool is_one_of(std::u32string_view set, char32_t character) { return set.find(character) != std::u32string_view::npos; }

hb_font_t* open_font() {
  const std::span<const unsigned char> bytes = built_in_font();
  hb_blob_t* blob = hb_blob_create(reinterpret_cast<const char*>(bytes.data()), static_cast<unsigned>(bytes.size()),
                                   HB_MEMORY_MODE_READONLY, nullptr, nullptr);
  hb_face_t* face = hb_face_create(blob, 0);
  hb_font_t* font = hb_font_create(face);
  hb_face_destroy(face);
  hb_blob_destroy(blob);
  return font;
}

}  // namespace

Paragraph::Paragraph() : font_(open_font(), hb_font_destroy), buffer_(hb_buffer_create(), hb_buffer_destroy) {
  hb_font_extents_t extents;
  hb_font_get_h_extents(font_.get(), &extents);
  metrics_ = {.em = static_cast<int>(hb_face_get_upem(hb_font_get_face(font_.get()))),
              .ascent = extents.ascender,
              .descent = -extents.descender};
}

void Paragraph::shape(std::string_view utf8) {
  hb_buffer_t* buffer = buffer_.get();
  hb_buffer_clear_contents(buffer);
  hb_buffer_add_utf8(buffer, utf8.data(), static_cast<int>(utf8.size()), 0, -1);
  characters_.clear();
  for (hb_glyph_info_t& info : std::span(hb_buffer_get_glyph_infos(buffer, nullptr), hb_buffer_get_length(buffer))) {
    info.cluster = characters();
    characters_.push_back(info.codepoint);
    if (info.codepoint == '\t') info.codepoint = ' ';
  }

  // Left to guess, HarfBuzz would take the language from the player's locale.
  hb_buffer_set_language(buffer, hb_language_from_string("en", -1));
  hb_buffer_guess_segment_properties(buffer);
  hb_shape(font_.get(), buffer, nullptr, 0);
  right_to_left_ = hb_buffer_get_direction(buffer) == HB_DIRECTION_RTL;
  if (right_to_left_) hb_buffer_reverse(buffer);

  const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, nullptr);
  const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer, nullptr);
  glyphs_.clear();
  for (unsigned i = 0; i < hb_buffer_get_length(buffer); ++i) {
    const std::uint32_t index = infos[i].cluster;
    const char32_t character = characters_[index];
    glyphs_.push_back(
        {.glyph = infos[i].codepoint,
         .character = index,
         .advance = positions[i].x_advance * (character == '\t' ? spaces_in_tab : 1),
         .offset = {positions[i].x_offset, positions[i].y_offset},
         .is_space = is_one_of(spaces, character),
         // A dash after a space is a minus sign, which stays with its number.
         .ends_word = is_one_of(dashes, character) && index > 0 && !is_one_of(spaces, characters_[index - 1])});
  }
}

}  // namespace phame
