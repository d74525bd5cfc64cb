#pragma once

#include <vector>

#include "render/glyph_cells.hpp"
#include "render/path_painter.hpp"
#include "text/text_layout.hpp"

namespace phame {

/// Draws laid-out text at the size that it has on the screen, each glyph in one of four ways:
///
/// - upright, from bitmaps that map pixel for pixel, as a desktop does;
/// - turned, mirrored or stretched, from slightly larger bitmaps;
/// - too large for bitmaps, straight from the outlines;
/// - from a bitmap font's own pictures, scaled like images.
class TextPainter {
 public:
  TextPainter(DrawList& list, Atlas& atlas, PathPainter& paths)
      : list_(&list), atlas_(&atlas), paths_(&paths), cells_(list, atlas) {}

  void begin_frame(bool pixel_art) { cells_.begin_frame(pixel_art); }
  /// Draws the first `characters`, with the layout's top left at the zero point. With a `stroke`, it draws their
  /// silhouettes grown by that much instead.
  void paint(const TextLayout& layout, std::uint32_t characters, const Brush& brush, double stroke = 0);

 private:
  /// Neighbouring glyphs of one font and size.
  struct Run {
    std::span<const PlacedGlyph> glyphs;
    const Font* font;
    double font_size;
    /// The font size on the screen.
    double pixels;
    /// In ems.
    double stroke;
    const Brush& brush;

    [[nodiscard]] bool may_show(Vec2 pen) const;
    /// The stroke in quarters of a pixel, at a font size in pixels.
    [[nodiscard]] std::uint16_t outline_at(double size) const;
  };

  void paint_run(const Run& run);
  void paint_fixed(const Run& run, bool upright);
  /// From the pictures that `key` gives for each glyph, with each of their pixels a whole number of the screen's.
  void paint_upright(const Run& run, GlyphKey key, double times);
  /// The same at any size and angle. `made_at` is the font size of the pictures.
  void paint_scaled(const Run& run, GlyphKey key, double made_at);
  void paint_outlines(const Run& run);

  DrawList* list_;
  const Atlas* atlas_;
  PathPainter* paths_;
  GlyphCells cells_;
  std::vector<Edge> outline_;
};

}  // namespace phame
