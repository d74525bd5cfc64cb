#pragma once

#include <glm/mat4x4.hpp>

#include "base/slot.hpp"

namespace phame {

/// All the settings in the look of a `color_matrix`, as one transform of red, green, blue and 1.
glm::dmat4 color_matrix_of(const Slot* look);

}  // namespace phame
