#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "assets/font.hpp"

// Reading a BMFont. Everything here throws `FontError`.
namespace phame {

/// How a font's pages store its glyphs.
struct PageStorage {
  /// Each of a page's four channels holds other glyphs.
  bool packed = false;
  /// One channel holds an outline in its lower half and the glyph in its upper half.
  bool glyph_over_outline = false;
  enum class Field : std::uint8_t { none, single, multiple } field = Field::none;
};

/// What a BMFont file says, in any of its three forms. A `line` is 0 in the binary form.
struct FontDescription {
  /// What `alphaChnl` is when that channel holds both glyph and outline.
  static constexpr int glyph_and_outline = 2;

  struct Page {
    std::string file;
    int line = 0;
  };
  struct Glyph : BitmapGlyph {
    /// Blue is 1, green 2, red 4 and alpha 8.
    int channels = 0;
    int line = 0;
  };

  double size = 0;
  double line_height = 0;
  double base = 0;
  double distance_range = 0;
  /// Characters are numbered as in Windows' Western code page.
  bool ansi = false;
  PageStorage storage;
  std::map<int, Page> pages;
  std::vector<Glyph> glyphs;
  std::vector<KerningPair> kerning;
};

FontDescription read_text_bmfont(std::string_view text);
FontDescription read_xml_bmfont(std::string_view text);
FontDescription read_binary_bmfont(std::string_view bytes);

/// Checks the description of the font at `path` and loads its pages.
BitmapFont build_bitmap_font(FontDescription description, const std::filesystem::path& path);

}  // namespace phame
