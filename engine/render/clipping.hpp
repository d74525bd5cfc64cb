#pragma once

#include "render/draw_list.hpp"
#include "world/space/placement.hpp"

namespace phame {

/// The part of `outer` that lies in a box. An upright box is cut at whole pixels, just where a quad would end. A turned
/// one adds three texels to the table, for the fragment shader to cut smoothly: for each pair of its sides a unit
/// normal and the two distances along it, then the column and row of the turned clip around it.
Clip clip_to_box(const Clip& outer, const Box& box, const Affine& to_pixels, DrawList& list);

/// Whether its axes lie along the screen's, whichever way round.
bool keeps_axes(const Affine& transform);

/// The whole pixels of `clip` that a box touches. NaN touches none.
Clip touched_pixels(const Clip& clip, const Box& box);

}  // namespace phame
