#pragma once

#include <hb.h>

#include <memory>
#include <span>
#include <string_view>

#include "text/typeface.hpp"

namespace phame {

/// A font file opened in HarfBuzz, with a buffer to shape in. Measures are in font units. The bytes must outlast it.
class HarfbuzzFont {
 public:
  explicit HarfbuzzFont(std::string_view bytes);

  /// Left to guess, HarfBuzz would take it from the player's locale.
  static hb_language_t language() { return hb_language_from_string("en", -1); }

  [[nodiscard]] hb_font_t* get() const { return font_.get(); }
  [[nodiscard]] hb_face_t* face() const { return hb_font_get_face(font_.get()); }
  [[nodiscard]] FontMetrics metrics() const;

  /// In reading order, and good until the next call.
  struct Shaped {
    std::span<const hb_glyph_info_t> glyphs;
    std::span<const hb_glyph_position_t> positions;
  };
  /// Without a `script`, the first letter sets it.
  Shaped shape(const TextRun& run, hb_script_t script = HB_SCRIPT_INVALID, std::span<const hb_feature_t> features = {});

 private:
  std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> font_;
  std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer_;
};

}  // namespace phame
