#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "assets/font.hpp"

namespace phame {

/// In the font's units, which for a bitmap font are pixels of its pages.
struct FontMetrics {
  double em = 0;
  /// Each of these has half of the gap that the font asks for between lines.
  double ascent = 0;
  double descent = 0;
};

/// In font units, with y up.
struct ShapedGlyph {
  /// Null for the built-in font.
  const Font* font = nullptr;
  std::uint32_t glyph = 0;
  /// The first of the paragraph's characters that it stands for.
  std::uint32_t character = 0;
  /// Its font size, as a part of the text's.
  double scale = 1;
  double advance = 0;
  Vec2 offset{0, 0};
  /// Its level of direction: odd if it runs from the right.
  std::uint8_t level = 0;
  /// The font lacks the character.
  bool is_missing = false;
  /// Blank, and a line may break at it.
  bool is_space = false;
  /// A line may break after it.
  bool ends_word = false;
};

/// Part of a paragraph, whose other characters are its context.
struct TextRun {
  std::u32string_view paragraph;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  bool right_to_left = false;
};

/// Turns characters into the glyphs of one font.
class Typeface {
 public:
  Typeface() = default;
  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;
  virtual ~Typeface() = default;

  /// Null opens the built-in font.
  static std::unique_ptr<Typeface> open(const Font* font);

  [[nodiscard]] virtual FontMetrics metrics() const = 0;
  /// The height of an H, in ems. 0 if the font has none.
  [[nodiscard]] virtual double capital_height() const = 0;
  /// Whether the font has something to show for a character that it lacks.
  [[nodiscard]] virtual bool has_stand_in() const = 0;
  /// Appends the glyphs in reading order. A letter and its accents have one `character`.
  virtual void shape(const TextRun& run, std::vector<ShapedGlyph>& out) = 0;
};

}  // namespace phame
