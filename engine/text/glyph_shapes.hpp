#pragma once

#include <cstdint>

#include "base/geometry.hpp"

namespace phame {

struct GlyphBitmap {
  /// Its top left from the pen, with y down.
  glm::ivec2 corner{0, 0};
  glm::ivec2 size{0, 0};
  /// A byte a pixel, good until the next call.
  const std::uint8_t* coverage = nullptr;
  int row_bytes = 0;
};

struct Edge {
  Vec2 from;
  Vec2 to;
};

/// Whole pixels from the pen, with y down.
struct PixelBox {
  glm::ivec2 corner{0, 0};
  glm::ivec2 size{0, 0};

  [[nodiscard]] bool empty() const { return size.x <= 0 || size.y <= 0; }
  [[nodiscard]] std::size_t area() const { return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y); }
  [[nodiscard]] PixelBox grown(int margin) const { return {corner - margin, size + 2 * margin}; }
};

}  // namespace phame
