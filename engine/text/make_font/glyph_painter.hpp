#pragma once

#include <string>
#include <vector>

#include "text/make_font/make_font.hpp"
#include "text/outline_face.hpp"

namespace phame {

/// Paints glyphs onto the pages of a bitmap font, with straight alpha. Throws `std::runtime_error`.
class GlyphPainter {
 public:
  /// Both must outlast it.
  GlyphPainter(const FontRecipe& recipe, const OutlineFont& font);

  [[nodiscard]] std::string family() const;
  /// How far an outline or distance field reaches past a glyph.
  [[nodiscard]] int margin() const { return margin_; }

  /// All that `paint` covers. Empty for a blank glyph.
  PixelBox measure(std::uint32_t glyph);
  /// Clear pixels have the colour of the glyphs' rims, so that engines which filter straight alpha show no fringe.
  [[nodiscard]] Image blank_page(glm::ivec2 size) const;
  void paint(std::uint32_t glyph, Image& page, glm::ivec2 corner);

 private:
  const FontRecipe* recipe_;
  OutlineFace face_;
  int margin_;
  Color rim_{1, 1, 1, 1};
  std::vector<Edge> edges_;
};

}  // namespace phame
