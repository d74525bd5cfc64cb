#include "world/solids/lens.hpp"

#include <algorithm>

#include "schema/node_defaults.hpp"

namespace phame {
namespace {

/// Unlike `std::clamp`, it turns NaN into `least`.
double within(double value, double least, double most) { return value >= least ? std::min(value, most) : least; }

}  // namespace

Lens::Lens() : Lens(default_properties(NodeKind::camera3d).look.data(), local_transform(Pose3d{{0, 0, 5}})) {}

Lens::Lens(const Slot* camera_look, const Matrix& transform)
    : eye(transform[3]),
      forward(direction_or(-Vec3(transform[2]), {0, 0, -1})),
      slope(maths::tan(within(camera_look[look_offset(NodeKind::camera3d, "fov")].number, 1e-4, 3.14) / 2)),
      near(within(camera_look[look_offset(NodeKind::camera3d, "near")].number, 1e-6, 1e12)),
      far(within(camera_look[look_offset(NodeKind::camera3d, "far")].number, near * 1.001, 1e15)) {
  right = direction_or(glm::cross(forward, Vec3(transform[1])), right);
  up = glm::cross(right, forward);
}

Vec3 Lens::direction(Vec2 fraction, double aspect) const {
  return forward + (right * ((2 * fraction.x - 1) * aspect) + up * (1 - 2 * fraction.y)) * slope;
}

Vec3 Lens::seen(const Vec3& point) const {
  const Vec3 way = point - eye;
  return {glm::dot(way, right), glm::dot(way, up), glm::dot(way, forward)};
}

Vec2 Lens::fraction(const Vec3& point, double aspect) const {
  const Vec3 place = seen(point);
  return Vec2(place.x / aspect, -place.y) / (2 * slope * place.z) + 0.5;
}

}  // namespace phame
