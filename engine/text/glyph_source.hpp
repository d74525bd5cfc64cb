#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "assets/font.hpp"
#include "text/glyph_shapes.hpp"
#include "text/outline_face.hpp"

namespace phame {

struct GlyphRequest {
  /// These two are a `PlacedGlyph`'s. The font must outlast the source, which knows it by its address.
  const Font* font = nullptr;
  std::uint32_t glyph = 0;
  /// Its `font_size`, in pixels of the screen.
  double pixels = 16;
  /// Moves the glyph right by part of a pixel.
  double shift = 0;
  /// Fits only heights to the pixel grid, so that the layout's unhinted widths still hold.
  bool hinted = false;
  /// If positive, the picture is the glyph's silhouette in white, grown by this many pixels of the screen, with round
  /// corners. Draw those of a whole text in the outline's colour, and then the glyphs. A distance field grows only as
  /// far as it reaches, and a font of pictures by at most `most_spread` of its own pixels.
  double outline = 0;

  static constexpr double most_spread = 32;
};

/// Draw it, tinted, with its top left at `placed.at + corner * scale` and the size `size * scale`, where `scale` is
/// `placed.font_size / font_size`.
struct GlyphPicture {
  /// The font size at which its pixels are the screen's: the one asked for, unless the font `has_fixed_pictures`.
  double font_size = 0;
  /// Its top left from the pen, with y down. Whole pixels, unless a bitmap font says otherwise.
  Vec2 corner{0, 0};
  /// Zero for a glyph that is blank, damaged, or more than `max_image_side` across.
  glm::ivec2 size{0, 0};
  /// RGBA8, premultiplied, top row first; white unless the font has colours. Good until the next call.
  const std::uint8_t* pixels = nullptr;
  int row_bytes = 0;
};

/// Whether its glyphs come at one size whatever `pixels`, `shift` and `hinted` are, so that one picture of each serves
/// every size. That is so for a bitmap font that is not a distance field.
bool has_fixed_pictures(const Font* font);
/// Whether `GlyphSource::outline` has anything to give for it. Null is the built-in font.
bool has_outlines(const Font* font);

/// Makes the pictures and shapes of glyphs as they are asked for, and keeps none.
class GlyphSource {
 public:
  /// For any kind of font. A distance field comes as a sharp picture at the size asked for.
  GlyphPicture picture(const GlyphRequest& request);

  /// Replaces `out` with the glyph's outline in ems from the pen, y down, fine enough for a font size of `pixels`.
  void outline(std::uint32_t glyph, double pixels, std::vector<Edge>& out, const Font* font = nullptr);

 private:
  OutlineFace& face(const Font* font);
  GlyphPicture from_outline(const GlyphRequest& request);
  GlyphPicture from_page(const BitmapFont& font, const GlyphRequest& request);
  GlyphPicture from_field(const BitmapFont& font, const GlyphRequest& request);
  /// The picture of `coverage_`.
  GlyphPicture in_white(double font_size, Vec2 corner, glm::ivec2 size);

  std::unordered_map<const Font*, OutlineFace> faces_;
  std::vector<Edge> edges_;
  std::vector<std::uint8_t> coverage_;
  std::vector<std::uint8_t> pixels_;
};

}  // namespace phame
