#include "render/solids/view_volume.hpp"

#include <glm/matrix.hpp>

namespace phame {

ViewVolume::ViewVolume(const Lens& lens, double aspect, const Box& part) : lens_(lens) {
  const Vec2 half = part.size() * lens.slope;
  rays_ = {lens.right * (half.x * aspect), lens.up * -half.y, lens.direction(part.centre(), aspect)};
  // These give a point's x, y and w in clip space.
  const glm::dmat3 rows = glm::transpose(glm::inverse(rays_));
  sides_ = {{{rows[2] + rows[0]},
             {rows[2] - rows[0]},
             {rows[2] + rows[1]},
             {rows[2] - rows[1]},
             {rows[2], -lens.near},
             {-rows[2], lens.far}}};
}

glm::dmat4 ViewVolume::to_clip() const {
  const glm::dmat3 rows = glm::transpose(glm::inverse(rays_));
  const double range = lens_.far - lens_.near;
  const glm::dvec4 depth(rows[2] * ((lens_.far + lens_.near) / range), -2 * lens_.far * lens_.near / range);
  return glm::transpose(glm::dmat4({rows[0], 0}, {rows[1], 0}, depth, {rows[2], 0}));
}

}  // namespace phame
