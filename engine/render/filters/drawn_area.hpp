#pragma once

#include "render/draw_list.hpp"

namespace phame {

/// A box around all that a list draws. It has no area if that is nothing.
Box drawn_area(const DrawList& list);

/// Whether a batch draws any picture smaller than it is, and so reads mipmaps.
bool shrinks_pictures(const DrawList& list, std::size_t batch);

}  // namespace phame
