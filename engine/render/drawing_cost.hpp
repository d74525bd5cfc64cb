#pragma once

#include <cstdint>

/// What counts towards `limits::drawing`. A step is about a byte of the frame, or a few nanoseconds.
namespace phame::drawing_cost {

/// Of looking at a node, shape, glyph, cell or particle, whether or not it is seen.
inline constexpr std::uint64_t look = 2;
/// Of placing a node that has children or is no plain box, or a layer of a map.
inline constexpr std::uint64_t placing = 20;
inline constexpr std::uint64_t draw_call = 200;
inline constexpr std::uint64_t pass = 2000;
/// Of a byte of a text that is laid out on every frame.
inline constexpr std::uint64_t text_byte = 30;
inline constexpr std::uint64_t glyph_pixel = 8;
/// Of a tile on the edge of a polygon.
inline constexpr std::uint64_t edge_tile = 100;
inline constexpr std::uint64_t triangle = 2;
/// Of a vertex in a pose of its own.
inline constexpr std::uint64_t bent_vertex = 30;

}  // namespace phame::drawing_cost
