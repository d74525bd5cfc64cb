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

/// The box around all that the brush can reach, in its own space.
inline Box seen_by(const Brush& brush) {
  // A pixel of margin keeps the edges of what is cut down to this out of sight.
  const Box screen{brush.clip.box().min - 1.0, brush.clip.box().max + 1.0};
  const auto local = [&](double x, double y) { return brush.to_pixels.undo({x, y}); };
  return Box::between(local(screen.min.x, screen.min.y), local(screen.max.x, screen.max.y))
      .united(Box::between(local(screen.min.x, screen.max.y), local(screen.max.x, screen.min.y)));
}

}  // namespace phame
