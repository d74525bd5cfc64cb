#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "assets/font.hpp"
#include "base/geometry.hpp"
#include "schema/type.hpp"

namespace phame {

/// How much of the room that a line leaves in its box lies to its left.
constexpr double align_fraction(Align align) { return static_cast<int>(align) / 2.0; }

struct TextStyle {
  double font_size = 16;
  /// 0 breaks lines only at newlines.
  double wrap_width = 0;
  double line_spacing = 1;
  Align align = Align::left;
  /// Null for the built-in font. It must outlast the shaper, which knows it by its address.
  const Font* font = nullptr;
  /// For one line that is edited: fills `TextLayout::spans`.
  bool with_spans = false;

  bool operator==(const TextStyle&) const = default;
};

struct PlacedGlyph {
  /// The pen on the baseline, in pixels from the layout's top left.
  Vec2 at{0, 0};
  /// Its number in `font`.
  std::uint32_t glyph = 0;
  /// How many of the text's characters come before its own.
  std::uint32_t character = 0;
  /// The style's font, or null for the built-in one, which also shows what the style's font lacks.
  const Font* font = nullptr;
  /// The size to draw it at. It is the layout's, except that what the built-in font fills in is sized to match.
  double font_size = 0;
};

/// Where a character begins and ends along its line. It begins at its right if it is read from there.
struct CharacterSpan {
  double begin = 0;
  double end = 0;
};

struct TextLayout {
  /// As wide as `wrap_width`, or without one as the widest line. An empty text is one line high, and a
  /// newline at the very end adds no line.
  Vec2 size{0, 0};
  double font_size = 0;
  /// The code points in the text, spaces and newlines included.
  std::uint32_t characters = 0;
  /// In reading order, without the spaces.
  std::vector<PlacedGlyph> glyphs;
  /// One for each character. Those that one glyph stands for share its width evenly.
  std::vector<CharacterSpan> spans;

  /// Where a caret stands that has so many characters before it.
  [[nodiscard]] double caret_x(std::size_t before) const {
    return spans.empty() ? 0 : before == 0 ? spans[0].begin : spans[std::min(before, spans.size()) - 1].end;
  }
};

/// Breaks text into lines and places its glyphs, from unhinted metrics. The result is the same on every machine and
/// scales exactly with the font size. A font is opened by the first `lay_out` that needs it. The style's font alone
/// sets the height of the lines. `GlyphSource` (text/glyph_source.hpp) gives the pictures of the glyphs.
class TextShaper {
 public:
  TextShaper();
  ~TextShaper();
  TextShaper(const TextShaper&) = delete;
  TextShaper& operator=(const TextShaper&) = delete;

  /// Reuses the storage of `out`.
  void lay_out(std::string_view utf8, const TextStyle& style, TextLayout& out);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace phame
