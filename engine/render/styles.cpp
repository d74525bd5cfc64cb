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

Style::Style(const Box& around, const Corners& corners, const Corners& shaded)
    : Style(around, style_flag::polygon | style_flag::hard_edges) {
  for (const Corners* four : {&corners, &shaded}) {
    const auto& [a, b, c, d] = *four;
    texels_[size_++] = Texel(a.x, b.x, c.x, d.x);
    texels_[size_++] = Texel(a.y, b.y, c.y, d.y);
  }
  material_.features = feature::polygon;
}

}  // namespace phame
