#include "render/viewport.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

namespace phame {

Viewport fit_stage(const WindowSettings& window, Pixels drawable) {
  // A minimised window may have no pixels.
  drawable = glm::max(drawable, 1);
  const Vec2 room(drawable);
  const Vec2 ratios = room / window.size;
  double scale = std::min(ratios.x, ratios.y);

  if (window.scale == ScaleMode::stretch) return {.stage_size = window.size, .size = drawable, .drawable = drawable};
  if (window.scale == ScaleMode::expand) {
    // Dividing by the scale could leave the side that fits a rounding error off the scene's own.
    const auto side = [&](int axis) { return ratios[axis] == scale ? window.size[axis] : room[axis] / scale; };
    return {.stage_size = {side(0), side(1)}, .size = drawable, .drawable = drawable};
  }
  if (window.scale == ScaleMode::integer && scale >= 1) scale = std::floor(scale);
  const Pixels size(glm::clamp(glm::round(window.size * scale), Vec2(1), room));
  return {.stage_size = window.size, .corner = (drawable - size) / 2, .size = size, .drawable = drawable};
}

}  // namespace phame
