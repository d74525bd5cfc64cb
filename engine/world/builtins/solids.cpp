#include <fmt/core.h>

#include <algorithm>
#include <glm/matrix.hpp>

#include "world/builtins/builtins.hpp"
#include "world/interpreter/failures.hpp"
#include "world/nodes/properties.hpp"
#include "world/solids/picking3d.hpp"
#include "world/world.hpp"

// The built-ins of 3D nodes.

namespace phame {
namespace {

NodeId solid_of(const Call& call, std::size_t slot = 0) { return existing_node(call.arguments[slot]); }
NodeSet searched_set(const Call& call) { return node_set(call.world, call.arguments[1]); }
Vec3 given_point(const Call& call) { return read_vec3(call.arguments + 1); }

/// Adding 0 makes 0 of -0, which a negated axis is full of.
void give_vector(const Call& call, const Vec3& vector, int place = 0) {
  for (int i = 0; i < 3; ++i) call.result[3 * place + i].number = vector[i] + 0.0;
}

Vec3 axis_of(const Call& call, int which) { return call.world.space3d.orientation(solid_of(call))[which]; }

void check_finite_line(const Call& call, std::size_t numbers) {
  if (std::all_of(call.arguments + 1, call.arguments + 1 + numbers,
                  [](Slot slot) { return std::isfinite(slot.number); }))
    return;
  throw RunError(ErrorKind::not_finite, "a ray cannot be made of NaN or infinity", "look for a division by zero");
}

/// In the order of `ray_record`.
void give_ray(const Call& call, const Ray& ray) {
  const RayHit hit = call.world.rays.first_hit(solid_of(call), ray);
  for (int place = 0; const Vec3& field : {ray.origin, ray.direction, ray.at(hit.t), hit.normal})
    give_vector(call, field, place++);
  std::ranges::copy(std::array{Slot{hit.t}, node_slot(hit.node), node_slot(hit.part)}, call.result + 12);
}

}  // namespace

void builtin::forward(const Call& call) { give_vector(call, -axis_of(call, 2)); }
void builtin::right(const Call& call) { give_vector(call, axis_of(call, 0)); }
void builtin::up(const Call& call) { give_vector(call, axis_of(call, 1)); }

void builtin::face(const Call& call) {
  const NodeId node = solid_of(call);
  const Vec3 rotation = call.world.space3d.rotation_to_face(node, given_point(call));
  for (int i = 0; i < 3; ++i) {
    write_slot(call.world, node, Bank::column, static_cast<int>(Column::rotation_x) + i, {rotation[i]});
  }
}

void builtin::bounds(const Call& call) {
  const Bounds box = call.world.space3d.bounds(solid_of(call));
  for (int place = 0; const Vec3& field : {box.min, box.max, box.centre(), box.size()})
    give_vector(call, field, place++);
}

void builtin::to_scene(const Call& call) {
  give_vector(call, apply(call.world.space3d.transform(solid_of(call)), given_point(call)));
}

void builtin::to_local_3d(const Call& call) {
  const Matrix transform = call.world.space3d.transform(solid_of(call));
  const glm::dmat3 axes(transform);
  give_vector(call,
              glm::determinant(axes) != 0 ? glm::inverse(axes) * (given_point(call) - Vec3(transform[3])) : Vec3(0));
}

void builtin::to_screen(const Call& call) { call.give(screen_point_of(call.world, solid_of(call), given_point(call))); }

void builtin::node_at(const Call& call) {
  call.give(node_slot(node_seen_at(call.world, solid_of(call), read_vec2(call.arguments + 1))));
}

void builtin::ray(const Call& call) {
  check_finite_line(call, 2);
  give_ray(call, ray_through(call.world, solid_of(call), read_vec2(call.arguments + 1)));
}

void builtin::cast(const Call& call) {
  check_finite_line(call, 7);
  const Vec3 direction = direction_or(read_vec3(call.arguments + 4), Vec3(0));
  give_ray(call, {given_point(call), direction, 0, direction != Vec3(0) ? std::max(call.number(7), 0.0) : 0});
}

void builtin::distance_to_3d(const Call& call) {
  const Space3d& space = call.world.space3d;
  call.give(glm::distance(space.position(solid_of(call)), space.position(solid_of(call, 1))));
}

void builtin::nearest_3d(const Call& call) {
  call.give(node_slot(call.world.overlaps3d.nearest(solid_of(call), searched_set(call))));
}

void builtin::first_overlap_3d(const Call& call) {
  call.give(node_slot(call.world.overlaps3d.first(solid_of(call), searched_set(call))));
}

void builtin::overlapping_3d(const Call& call) {
  call.world.overlaps3d.all(solid_of(call), searched_set(call), call.world.found_nodes);
  give_list(call, call.world.found_nodes);
}

void builtin::overlaps_3d(const Call& call) {
  const NodeId node = solid_of(call);
  const NodeId other = call.arguments[1].index();
  call.give(call.world.nodes.on_stage(other) && call.world.overlaps3d.overlap(node, other));
}

void builtin::make_geometry(const Call& call) {
  for (const Slot list : std::span(call.arguments, 4))
    call.world.nodes.effort().add(call.world.heap.list(list).items.size() * Effort::triangle);
  call.give(call.world.space3d.geometries().make(call.world.heap, std::span<const Slot, 4>(call.arguments, 4)));
}

void builtin::check_2d(const Call& call) {
  const World& world = call.world;
  const NodeId node = call.arguments[0].index();
  const NodeKind kind = world.nodes.kind(node);
  if (!(call.arguments[2].flag() ? holds_3d(kind) : is_3d(kind))) return;
  throw RunError(ErrorKind::bad_operand,
                 fmt::format("{} is for 2D nodes here, and this {} is 3D", world.heap.text(call.arguments[1]),
                             world.class_of(node).name),
                 "write '(… as node3d)' first");
}

}  // namespace phame
