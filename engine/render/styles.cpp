#include "render/styles.hpp"

#include <cmath>

namespace phame {

Style::Style(const Box& box, std::uint32_t flags, double corner_radius, const Decoration& decoration)
    : Style(box, flags | style_flag::decorated, corner_radius) {
  texels_[1].z = static_cast<float>(std::clamp(decoration.stroke, 0.0, farthest));
  if (decoration.stroke > 0) material_.features |= feature::curves;

  // The gradient runs from the corner that is first in its direction to the one that is last.
  Vec2 progress{0, 0};
  if (decoration.fill != decoration.fill_to) {
    const Vec2 along = Vec2(std::cos(decoration.gradient_angle), std::sin(decoration.gradient_angle)) * size();
    progress = along / (std::abs(along.x) + std::abs(along.y));
  }
  texels_[size_++] = premultiplied(decoration.fill);
  texels_[size_++] = premultiplied(decoration.fill_to);
  texels_[size_++] = premultiplied(decoration.stroke_color);
  texels_[size_++] = Texel(progress, 0, 0);
}

}  // namespace phame
