#pragma once

#include "render/draw_list.hpp"

namespace phame {

/// A box around all that a list draws. It has no area if that is nothing.
Box drawn_area(const DrawList& list);

}  // namespace phame
