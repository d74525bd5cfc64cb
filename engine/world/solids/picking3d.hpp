#pragma once

#include "world/solids/ray_caster.hpp"

// Between the screen and the 3D nodes that are seen on it.

namespace phame {

struct World;

/// From a scene's camera through a point of the screen, over all that the camera sees. Its direction has length 1.
[[nodiscard]] Ray ray_through(const World& world, NodeId scene, Vec2 screen_point);
/// The 3D node that is seen at a point of the screen, else 0.
[[nodiscard]] NodeId node_seen_at(World& world, NodeId scene, Vec2 screen_point);
/// Where a point of a scene is seen. One that is behind the camera is far off the screen.
[[nodiscard]] Vec2 screen_point_of(const World& world, NodeId scene, const Vec3& point);

}  // namespace phame
