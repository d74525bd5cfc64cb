#pragma once

#include <glm/common.hpp>

#include "base/geometry.hpp"
#include "phame/geometry.hpp"
#include "schema/window_settings.hpp"

namespace phame {

/// A place or size in the pixels of a drawable, of which a HiDPI screen has several to each unit of a window's size.
using Pixels = glm::ivec2;

/// The size of a surface for a stage of this size.
inline Pixels whole_pixels(Vec2 size) { return glm::max(Pixels(glm::round(size)), 1); }

/// - `letterbox`: as large as fits in proportion.
/// - `integer`: the largest whole multiple that fits, or as `letterbox` in a drawable smaller than the stage.
/// - `stretch`: fills the drawable, out of proportion.
/// - `expand`: scaled as by `letterbox`, and the stage grows to fill what would be bars.
Viewport fit_stage(const WindowSettings& window, Pixels drawable);

}  // namespace phame
