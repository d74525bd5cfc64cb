#include "world/bodies/rigid_state.hpp"

#include <cmath>

#include "compile/program/body_rules.hpp"
#include "world/space/placement.hpp"

namespace phame {

void RigidBody::stand(const Stance& now) {
  if (now.angle != stance.angle) facing = direction(now.angle);
  stance = now;
  box = outline.box(stance.pivot, facing);
  takes_part = outline.thickness >= thinnest_body && std::isfinite(outline.area) && std::isfinite(stance.angle) &&
               std::abs(stance.pivot.x) <= farthest_body && std::abs(stance.pivot.y) <= farthest_body;
}

void RigidBody::move(Vec2 by, double turn) {
  const Vec2 arm = turned(own_centre(), facing);
  stance.angle += turn;
  if (turn != 0) facing = direction(stance.angle);
  travel += by;
  stand({stance.pivot + by + (arm - turned(own_centre(), facing)), stance.angle});
}

}  // namespace phame
