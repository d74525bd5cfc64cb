#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "text/typeface.hpp"

// Unicode's bidirectional algorithm. It gives each character a level: even ones run to the right, and odd ones to the
// left.
namespace phame {

/// Replaces `levels` with one for each character. The first letter sets the direction of the paragraph.
void find_levels(std::u32string_view paragraph, std::vector<std::uint8_t>& levels);

/// Replaces `order` with the indices of one line's glyphs, from left to right.
void order_visually(std::span<const ShapedGlyph> line, std::vector<std::uint32_t>& order);

}  // namespace phame
