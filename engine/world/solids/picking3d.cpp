#include "world/solids/picking3d.hpp"

#include "world/world.hpp"

namespace phame {
namespace {

double aspect_of(const ScreenFrame& frame) { return std::abs(frame.box.size().x / frame.box.size().y); }

/// From (0, 0) at the top left of the picture to (1, 1). Nothing for a picture with no area.
std::optional<Vec2> fraction_of(const ScreenFrame& frame, Vec2 screen_point) {
  const Vec2 fraction = (frame.to_screen.undo(screen_point) - frame.box.min) / frame.box.size();
  const bool exists = frame.to_screen.determinant() != 0 && std::isfinite(fraction.x + fraction.y);
  return exists ? std::optional(fraction) : std::nullopt;
}

}  // namespace

Ray ray_through(const World& world, NodeId scene, Vec2 screen_point) {
  const ScreenFrame frame = world.cameras.screen_frame(scene);
  const Lens lens = world.space3d.lens(scene);
  const std::optional<Vec2> fraction = fraction_of(frame, screen_point);
  const Vec3 way = fraction ? lens.direction(*fraction, aspect_of(frame)) : lens.forward;
  const double length = glm::length(way);
  if (!fraction || !std::isfinite(length)) return {lens.eye, lens.forward, lens.near, 0};
  return {lens.eye, way / length, lens.near * length, lens.far * length};
}

NodeId node_seen_at(World& world, NodeId scene, Vec2 screen_point) {
  const std::optional<Vec2> fraction = fraction_of(world.cameras.screen_frame(scene), screen_point);
  if (!fraction || !Box{{0, 0}, {1, 1}}.contains(*fraction)) return 0;
  return world.rays.first_hit(scene, ray_through(world, scene, screen_point)).node;
}

Vec2 screen_point_of(const World& world, NodeId scene, const Vec3& point) {
  const ScreenFrame frame = world.cameras.screen_frame(scene);
  const Lens lens = world.space3d.lens(scene);
  const Vec2 fraction = lens.fraction(point, aspect_of(frame));
  // Far off any screen, and still a place that a node can be given.
  constexpr double away = -1e6;
  if (!(lens.seen(point).z > 0) || !std::isfinite(fraction.x + fraction.y)) return Vec2(away);
  return frame.to_screen.apply(frame.box.min + fraction * frame.box.size());
}

}  // namespace phame
