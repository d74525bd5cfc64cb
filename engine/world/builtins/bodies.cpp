#include <algorithm>
#include <glm/geometric.hpp>

#include "world/builtins/builtins.hpp"
#include "world/interpreter/failures.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

NodeId receiver_of(const Call& call) { return existing_node(call.arguments[0]); }

}  // namespace

void builtin::apply_impulse(const Call& call) {
  call.world.bodies.apply_impulse(receiver_of(call), read_vec2(call.arguments + 1), std::nullopt);
}

void builtin::apply_impulse_at(const Call& call) {
  call.world.bodies.apply_impulse(receiver_of(call), read_vec2(call.arguments + 1), read_vec2(call.arguments + 3));
}

void builtin::apply_force(const Call& call) {
  call.world.bodies.apply_force(receiver_of(call), read_vec2(call.arguments + 1), std::nullopt);
}

void builtin::apply_force_at(const Call& call) {
  call.world.bodies.apply_force(receiver_of(call), read_vec2(call.arguments + 1), read_vec2(call.arguments + 3));
}

void builtin::apply_torque(const Call& call) {
  call.world.bodies.apply_force(receiver_of(call), {0, 0}, std::nullopt, call.number(1));
}

void builtin::body_mass(const Call& call) { call.give(call.world.bodies.mass(receiver_of(call))); }

void builtin::is_asleep(const Call& call) { call.give(call.world.bodies.is_asleep(receiver_of(call))); }

void builtin::contacts(const Call& call) { give_list(call, call.world.bodies.contacts(receiver_of(call))); }

void builtin::cast_ray(const Call& call) {
  const Vec2 from = read_vec2(call.arguments);
  const Vec2 to = read_vec2(call.arguments + 2);
  const Bodies::RayHit found = call.world.bodies.cast_ray(from, to, call.arguments[4]);
  const Vec2 point = found.node != 0 ? from + (to - from) * found.hit.share : to;
  std::ranges::copy(std::array{node_slot(found.node), Slot{point.x}, Slot{point.y}, Slot{found.hit.normal.x},
                               Slot{found.hit.normal.y}, Slot{glm::distance(from, point)}},
                    call.result);
}

}  // namespace phame
