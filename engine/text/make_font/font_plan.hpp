#pragma once

#include <string>
#include <vector>

#include "assets/font.hpp"

namespace phame {

/// Clear pixels between glyphs, so that filtering takes nothing from a neighbour.
inline constexpr int glyph_spacing = 2;

/// All that a `.fnt` file will say.
struct FontPlan {
  std::string family;
  /// Without its pages.
  BitmapFont font;
  int padding = 0;
  int outline = 0;
  glm::ivec2 page_size{0, 0};
  std::vector<std::string> page_files;
};

/// In BMFont's text form, with every attribute and in the usual order, which some readers rely on.
std::string bmfont_text(const FontPlan& plan);

}  // namespace phame
