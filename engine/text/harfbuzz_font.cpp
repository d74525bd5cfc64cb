#include "text/harfbuzz_font.hpp"

#include <algorithm>

namespace phame {
namespace {

hb_font_t* open_font(std::string_view bytes) {
  hb_blob_t* blob =
      hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr);
  hb_face_t* face = hb_face_create(blob, 0);
  hb_font_t* font = hb_font_create(face);
  hb_face_destroy(face);
  hb_blob_destroy(blob);
  return font;
}

}  // namespace

HarfbuzzFont::HarfbuzzFont(std::string_view bytes)
    : font_(open_font(bytes), hb_font_destroy), buffer_(hb_buffer_create(), hb_buffer_destroy) {}

FontMetrics HarfbuzzFont::metrics() const {
  hb_font_extents_t extents{};
  hb_font_get_h_extents(get(), &extents);
  const double em = hb_face_get_upem(face());
  // Fonts made in pixel editors sometimes leave these out.
  if (extents.ascender <= extents.descender) return {em, em, em / 4};
  const double half_gap = std::max(extents.line_gap, 0) / 2.0;
  return {em, extents.ascender + half_gap, half_gap - extents.descender};
}

HarfbuzzFont::Shaped HarfbuzzFont::shape(const TextRun& run, hb_script_t script,
                                         std::span<const hb_feature_t> features) {
  hb_buffer_t* buffer = buffer_.get();
  hb_buffer_clear_contents(buffer);
  hb_buffer_add_codepoints(buffer, reinterpret_cast<const hb_codepoint_t*>(run.paragraph.data()),
                           static_cast<int>(run.paragraph.size()), run.begin, static_cast<int>(run.end - run.begin));
  hb_buffer_set_language(buffer, language());
  hb_buffer_set_direction(buffer, run.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  hb_buffer_set_script(buffer, script);
  hb_buffer_guess_segment_properties(buffer);
  hb_shape(get(), buffer, features.data(), static_cast<unsigned>(features.size()));
  if (run.right_to_left) hb_buffer_reverse(buffer);
  const unsigned count = hb_buffer_get_length(buffer);
  return {{hb_buffer_get_glyph_infos(buffer, nullptr), count}, {hb_buffer_get_glyph_positions(buffer, nullptr), count}};
}

}  // namespace phame
