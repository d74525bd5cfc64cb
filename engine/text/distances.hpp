#pragma once

#include <span>
#include <vector>

#include "text/glyph_shapes.hpp"

namespace phame {

/// For the centre of each pixel of `box`, by rows: how far inside the shape it lies, negative outside, and at most
/// `reach` either way. The edges form closed loops, which may overlap or abut: only the rim of the whole counts.
std::vector<float> signed_distances(std::span<const Edge> edges, const PixelBox& box, double reach);

/// Spreads `coverage`, a byte for each pixel of a picture `size` large, by `width` pixels in every direction.
void spread_coverage(std::vector<std::uint8_t>& coverage, glm::ivec2 size, double width);

/// How much of a pixel a shape covers, from 0 to 255, when the pixel's centre is `depth` pixels inside it.
std::uint8_t coverage_at_depth(double depth);

}  // namespace phame
