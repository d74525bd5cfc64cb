#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "assets/outline_font.hpp"
#include "text/glyph_shapes.hpp"

namespace phame {

/// The shapes of a TrueType or OpenType font's glyphs, one at a time. The bytes must outlast it.
class OutlineFace {
 public:
  explicit OutlineFace(std::string_view bytes) : face_(bytes) {}

  /// False for a glyph that is damaged. The arguments are those of `GlyphRequest`.
  [[nodiscard]] bool load(std::uint32_t glyph, double pixels, double shift, bool hinted);

  // Of the loaded glyph, in pixels. `render` comes last.
  [[nodiscard]] PixelBox box() const;
  void edges(std::vector<Edge>& out) const;
  GlyphBitmap render();

  /// Replaces `out` with a glyph's outline in ems from the pen, y down, fine enough for a font size of `pixels`.
  void edges_in_ems(std::uint32_t glyph, double pixels, std::vector<Edge>& out);

  [[nodiscard]] const FreetypeFace& face() const { return face_; }

 private:
  FreetypeFace face_;
  long size_ = 0;
};

}  // namespace phame
