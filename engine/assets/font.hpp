#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "base/geometry.hpp"
#include "phame/image.hpp"

namespace phame {

/// A TrueType or OpenType file that has been checked. Of a collection, the first font counts.
struct OutlineFont {
  std::string bytes;
};

/// In pixels of the pages, with y down.
struct BitmapGlyph {
  /// Stands in for the characters that no font has. BMFont numbers it -1.
  static constexpr char32_t stand_in = 0xFFFFFFFF;

  char32_t character = 0;
  /// A glyph with a size lies wholly within this page.
  int page = 0;
  glm::ivec2 corner{0, 0};
  glm::ivec2 size{0, 0};
  /// Its top left, from the pen at the top of the line.
  Vec2 offset{0, 0};
  double advance = 0;
};

struct KerningPair {
  char32_t first = 0;
  char32_t second = 0;
  double amount = 0;
};

/// A BMFont, in pixels of its pages.
struct BitmapFont {
  /// The font size at which a pixel of a page is a pixel of the text. Positive.
  double size = 0;
  double line_height = 0;
  /// From the top of a line down to the baseline.
  double base = 0;
  /// If positive, the pages are distance fields and not pictures: the median of red, green and blue is one half on a
  /// glyph's edge, and goes from 0 outside to 1 inside over this many pixels.
  double distance_range = 0;
  /// By character, each once.
  std::vector<BitmapGlyph> glyphs;
  /// By first and then second, each once.
  std::vector<KerningPair> kerning;
  /// Premultiplied. Glyphs with no colours of their own are white, however the file stored them.
  std::vector<Image> pages;

  /// Null if there is none.
  [[nodiscard]] const BitmapGlyph* find(char32_t character) const;
  [[nodiscard]] double kerning_of(char32_t first, char32_t second) const;
};

/// Name one in a `TextStyle` (text/text_layout.hpp) to lay out text with it.
using Font = std::variant<OutlineFont, BitmapFont>;

struct LoadedFont {
  Font font;
  /// "fonts/a.fnt:12: cause", without the line where there is none. Empty on success.
  std::string problem;
};

/// Reads a TTF, OTF or TTC file, or a BMFont in text, XML or binary with its pages. The contents decide the kind.
LoadedFont load_font(const std::filesystem::path& path);

}  // namespace phame
