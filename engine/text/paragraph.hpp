#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"

struct hb_buffer_t;
struct hb_font_t;

namespace phame {

/// In font units.
struct FontMetrics {
  int em = 0;
  int ascent = 0;
  int descent = 0;
};

/// In font units, with y up.
struct ShapedGlyph {
  std::uint32_t glyph;
  /// The first of the paragraph's characters that it stands for.
  std::uint32_t character;
  int advance;
  glm::ivec2 offset;
  /// Blank, and a line may break at it.
  bool is_space;
  /// A line may break after it.
  bool ends_word;
};

/// Text without newlines as glyphs of the built-in font: kerned, with ligatures and accents in place.
class Paragraph {
 public:
  Paragraph();

  /// Bytes that are not UTF-8 become the replacement character. The first letter sets the direction of the whole.
  void shape(std::string_view utf8);

  [[nodiscard]] const FontMetrics& metrics() const { return metrics_; }
  /// In reading order.
  [[nodiscard]] std::span<const ShapedGlyph> glyphs() const { return glyphs_; }
  [[nodiscard]] std::uint32_t characters() const { return static_cast<std::uint32_t>(characters_.size()); }
  [[nodiscard]] bool right_to_left() const { return right_to_left_; }

 private:
  std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> font_;
  std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer_;
  FontMetrics metrics_;
  std::vector<char32_t> characters_;
  std::vector<ShapedGlyph> glyphs_;
  bool right_to_left_ = false;
};

}  // namespace phame
