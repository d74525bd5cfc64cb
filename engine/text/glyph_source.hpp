#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/geometry.hpp"

struct FT_LibraryRec_;  // NOLINT(readability-identifier-naming): FreeType's name
struct FT_FaceRec_;     // NOLINT(readability-identifier-naming): FreeType's name

namespace phame {

struct GlyphBitmap {
  /// Its top left from the pen, with y down.
  glm::ivec2 corner;
  glm::ivec2 size;
  /// A byte a pixel, good until the next call.
  const std::uint8_t* coverage;
  int row_bytes;
};

struct Edge {
  Vec2 from;
  Vec2 to;
};

/// The shapes of the built-in font's glyphs.
class GlyphSource {
 public:
  GlyphSource();

  /// `pixels` is the font size and `shift` moves the glyph right by part of a pixel. Hinting fits only heights to the
  /// pixel grid, so that the layout's unhinted widths still hold.
  GlyphBitmap render(std::uint32_t glyph, double pixels, double shift, bool hinted);
  /// Replaces `out` with the glyph's outline in ems from the pen, y down, fine enough for a font size of `pixels`.
  void outline(std::uint32_t glyph, double pixels, std::vector<Edge>& out);

 private:
  /// It owns the face.
  std::unique_ptr<FT_LibraryRec_, int (*)(FT_LibraryRec_*)> library_;
  FT_FaceRec_* face_ = nullptr;
  long size_ = 0;
};

}  // namespace phame
