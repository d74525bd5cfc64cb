#pragma once

#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "base/progress.hpp"

namespace phame {

struct GlyphPages {
  struct Place {
    int page = 0;
    glm::ivec2 corner{0, 0};
  };

  /// BMFont gives all pages one size.
  glm::ivec2 page_size{0, 0};
  int pages = 1;
  /// One for each size, in their order.
  std::vector<Place> places;
};

/// Packs glyphs on few and small pages, whose sides are powers of two if `largest_side` is. That grows if one glyph
/// needs it. Throws `std::runtime_error` past the limits of a font that can be loaded.
GlyphPages pack_glyphs(std::span<const glm::ivec2> sizes, int largest_side, Progress& progress);

}  // namespace phame
