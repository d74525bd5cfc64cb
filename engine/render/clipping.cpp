#include "render/clipping.hpp"

#include <array>
#include <cmath>

namespace phame {
namespace {

/// The strip between two lines that run along `side`, one through each point.
Texel strip(Vec2 side, Vec2 a, Vec2 b) {
  const Vec2 normal = Vec2(-side.y, side.x) / std::hypot(side.x, side.y);
  const double to_a = normal.x * a.x + normal.y * a.y;
  const double to_b = normal.x * b.x + normal.y * b.y;
  return {normal, std::min(to_a, to_b), std::max(to_a, to_b)};
}

Vec2 floored(Vec2 point) { return {std::floor(point.x), std::floor(point.y)}; }

}  // namespace

bool keeps_axes(const Affine& transform) {
  const double straight = std::abs(transform.x_axis.x) + std::abs(transform.y_axis.y);
  const double crossed = std::abs(transform.x_axis.y) + std::abs(transform.y_axis.x);
  return std::min(straight, crossed) <= 1e-9 * std::max(straight, crossed);
}

Clip touched_pixels(const Clip& clip, const Box& box) {
  if (!box.overlaps(clip.box())) return {};
  return {Pixels(floored(greatest(box.min, clip.min))), -Pixels(floored(-least(box.max, clip.max))), clip.turned};
}

Clip clip_to_box(const Clip& outer, const Box& box, const Affine& to_pixels, DrawList& list) {
  const Box around = to_pixels.apply(box);
  if (keeps_axes(to_pixels))
    return touched_pixels(outer, {floored(around.min + snap_bias), floored(around.max + snap_bias)});

  Clip clip = touched_pixels(outer, around);
  const Vec2 a = to_pixels.apply(box.min);
  const Vec2 b = to_pixels.apply(box.max);
  const Texel link(outer.turned % DrawList::table_width, outer.turned / DrawList::table_width, 0, 0);
  clip.turned = list.add_to_table(std::array{strip(to_pixels.x_axis, a, b), strip(to_pixels.y_axis, a, b), link});
  return clip;
}

}  // namespace phame
