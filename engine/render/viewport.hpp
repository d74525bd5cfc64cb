#pragma once

#include "base/geometry.hpp"
#include "schema/window_settings.hpp"

namespace phame {

/// A place or size in the pixels of a drawable, of which a HiDPI screen has several to each unit of a window's size.
using Pixels = glm::ivec2;

/// Where the stage lies in a drawable.
struct Viewport {
  /// In the game's own units. It is the scene's `size`, but for `expand`.
  Vec2 stage_size{1, 1};
  /// The stage's rectangle, from the drawable's top left. Bars fill the rest.
  Pixels corner{0, 0};
  Pixels size{1, 1};
  Pixels drawable{1, 1};

  [[nodiscard]] Vec2 to_stage(Vec2 drawable_point) const {
    return (drawable_point - Vec2(corner)) * stage_size / Vec2(size);
  }
  [[nodiscard]] Vec2 to_drawable(Vec2 stage_point) const {
    return stage_point * Vec2(size) / stage_size + Vec2(corner);
  }
};

/// - `letterbox`: as large as fits in proportion.
/// - `integer`: the largest whole multiple that fits, or as `letterbox` in a drawable smaller than the stage.
/// - `stretch`: fills the drawable, out of proportion.
/// - `expand`: scaled as by `letterbox`, and the stage grows to fill what would be bars.
Viewport fit_stage(const WindowSettings& window, Pixels drawable);

}  // namespace phame
