#pragma once

#include "render/draw_list.hpp"

namespace phame {

/// Where and how something is drawn.
struct Brush {
  /// From the space that it is given in to the drawable's pixels.
  Affine to_pixels;
  Color color;
  Blend blend;
  Clip clip;
};

}  // namespace phame
