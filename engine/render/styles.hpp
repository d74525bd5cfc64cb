#pragma once

#include <array>
#include <cstdint>

#include "render/atlas.hpp"
#include "render/draw_list.hpp"

namespace phame {

/// The vertex shader knows these by the same names.
namespace style_flag {
/// While the box is upright, its edges lie between pixels, so that it is crisp and meets its neighbours with no seam.
inline constexpr std::uint32_t snapped = 1;
inline constexpr std::uint32_t ellipse = 4;
inline constexpr std::uint32_t decorated = 8;
inline constexpr std::uint32_t dithered = 16;
inline constexpr std::uint32_t textured = 32;
inline constexpr std::uint32_t nearest = 64;
inline constexpr std::uint32_t flip_x = 128;
inline constexpr std::uint32_t flip_y = 256;
/// An edge that is not smoothed.
inline constexpr std::uint32_t hard_left = 2;
inline constexpr std::uint32_t hard_top = 512;
inline constexpr std::uint32_t hard_right = 1024;
inline constexpr std::uint32_t hard_bottom = 2048;
inline constexpr std::uint32_t hard_edges = hard_left | hard_top | hard_right | hard_bottom;
inline constexpr std::uint32_t polygon = 4096;
}  // namespace style_flag

/// Not premultiplied, like every `Color`.
struct Decoration {
  Color fill;
  Color fill_to;
  double gradient_angle = 0;
  Color stroke_color;
  double stroke = 0;
};

/// How a box is filled, as the texels that the vertex shader reads:
///
///     0  left, top, right, bottom
///     1  flags, corner radius, stroke, last mipmap level
///     2  textured: x, y, width, height in the sheet;  decorated: fill
///     3  decorated: the gradient's far colour
///     4  decorated: the stroke's colour
///     5  decorated: the gradient's progress across and down the box
///
/// A polygon has the x of its corners in 2 and their y in 3, and the same for the area that is shaded in 4 and 5.
class Style {
 public:
  /// In the drawable's pixels, in order round the outline. A triangle repeats its last.
  using Corners = std::array<Vec2, 4>;

  /// A shape in the instance's tint.
  Style(const Box& box, std::uint32_t flags, double corner_radius = 0);
  Style(const Box& box, std::uint32_t flags, double corner_radius, const Decoration& decoration);
  Style(const Box& box, std::uint32_t flags, const Cell& cell);
  /// `part` is in the cell's own texels. It may reach past a sheet that repeats.
  Style(const Box& box, std::uint32_t flags, const Cell& cell, const Box& part);
  /// A convex polygon in the instance's tint.
  Style(const Box& around, const Corners& corners, const Corners& shaded);

  [[nodiscard]] std::span<const Texel> texels() const { return {texels_.data(), size_}; }
  [[nodiscard]] Vec2 size() const { return {texels_[0].z - texels_[0].x, texels_[0].w - texels_[0].y}; }
  [[nodiscard]] Material material() const { return material_; }

 private:
  std::array<Texel, 6> texels_;
  std::size_t size_ = 2;
  Material material_;
};

/// Clamps to 0 to 1, and makes 0 of NaN.
inline double unit(double value) { return value > 0 ? (value < 1 ? value : 1) : 0; }

/// The colour of an `Instance::tint`.
inline std::uint32_t tint_rgb(const Color& color) {
  return to_byte(unit(color.r)) | to_byte(unit(color.g)) << 8U | to_byte(unit(color.b)) << 16U;
}
/// Its alpha, from a value of 0 to 1.
inline std::uint32_t tint_alpha(double alpha) { return to_byte(alpha) << 24U; }
inline std::uint32_t to_tint(const Color& color) { return tint_rgb(color) | tint_alpha(unit(color.a)); }

inline glm::vec4 premultiplied(const Color& color) {
  const double alpha = unit(color.a);
  return {unit(color.r) * alpha, unit(color.g) * alpha, unit(color.b) * alpha, alpha};
}

/// A length far past any screen, whose square is still a float.
inline constexpr double farthest = 1e15;

/// A box with a negative size is the mirror image of the one with the same corners.
inline Style::Style(const Box& box, std::uint32_t flags, double corner_radius) {
  if (box.max.x < box.min.x) flags ^= style_flag::flip_x;
  if (box.max.y < box.min.y) flags ^= style_flag::flip_y;
  const Box sorted = Box::between(box.min, box.max);
  texels_[0] = Texel(greatest(sorted.min, Vec2(-farthest)), least(sorted.max, Vec2(farthest)));
  texels_[1] = Texel(flags, std::clamp(corner_radius, 0.0, farthest), 0, 0);
  if (corner_radius > 0 || (flags & style_flag::ellipse) != 0) material_.features = feature::curves;
}

inline Style::Style(const Box& box, std::uint32_t flags, const Cell& cell) : Style(box, flags | style_flag::textured) {
  texels_[1].w = static_cast<float>(cell.last_level);
  texels_[size_++] = Texel(cell.corner, cell.size);
  material_ = {cell.sheet, feature::texture};
}

inline Style::Style(const Box& box, std::uint32_t flags, const Cell& cell, const Box& part) : Style(box, flags, cell) {
  texels_[2] = Texel(Vec2(cell.corner) + part.min, part.size());
}

}  // namespace phame
