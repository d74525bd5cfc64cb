#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "render/path_painter.hpp"
#include "text/text_layout.hpp"

namespace phame {

/// Draws laid-out text at the size that it has on the screen, in one of three ways:
///
/// - upright, from bitmaps that map pixel for pixel, as a desktop does;
/// - turned, mirrored or stretched, from slightly larger bitmaps;
/// - too large for bitmaps, straight from the outlines.
class TextPainter {
 public:
  TextPainter(DrawList& list, Atlas& atlas, PathPainter& paths) : list_(&list), atlas_(&atlas), paths_(&paths) {}

  void begin_frame();
  /// Draws the first `characters`, with the layout's top left at the zero point.
  void paint(const TextLayout& layout, std::uint32_t characters, const Brush& brush);

 private:
  struct BitmapKey {
    std::uint16_t glyph;
    /// The font size and the shift to the right, both in quarters of a pixel.
    std::uint16_t size;
    std::uint16_t shift;
    std::uint16_t hinted;
  };
  struct Bitmap {
    Cell cell;
    /// From the pen.
    Pixels corner{0, 0};
    /// Its style, if `frame` is this one.
    std::uint32_t style = 0;
    std::uint64_t frame = 0;
  };

  void paint_upright(std::span<const PlacedGlyph> glyphs, double pixels, const Brush& brush);
  void paint_transformed(std::span<const PlacedGlyph> glyphs, double font_size, double pixels, const Brush& brush);
  void paint_outlines(std::span<const PlacedGlyph> glyphs, double font_size, double pixels, const Brush& brush);
  /// 0 for a glyph with nothing to draw.
  std::uint32_t style_of(BitmapKey key);
  Bitmap make_bitmap(BitmapKey key);
  GlyphSource& source();

  DrawList* list_;
  Atlas* atlas_;
  PathPainter* paths_;
  std::optional<GlyphSource> source_;
  std::unordered_map<std::uint64_t, Bitmap> bitmaps_;
  std::vector<Edge> outline_;
  std::uint32_t generation_ = 0;
  std::uint64_t frame_ = 0;
};

}  // namespace phame
