#pragma once

#include <span>

#include "render/brush.hpp"

namespace phame {

/// Draws a triangle or a convex quadrilateral as one instance, whatever its size. The fragment shader works out the
/// same coverage as `PathPainter`. False for any other outline, and for one that floats would not hold exactly enough.
bool paint_convex(DrawList& list, std::span<const Vec2> points, const Brush& brush);

}  // namespace phame
