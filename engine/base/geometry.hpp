#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace phame {

using Vec2 = glm::dvec2;

/// Red, green, blue and alpha from 0 to 1, in sRGB and not premultiplied.
using Color = glm::dvec4;

}  // namespace phame
