#include "world/bodies/bodies.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "compile/program/body_rules.hpp"
#include "world/bodies/stepping.hpp"
#include "world/bodies/tile_edges.hpp"
#include "world/nodes/properties.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

constexpr double steps_a_second = 60;
/// When a tick is longer than this many steps, bodies fall behind the clock.
constexpr double most_steps = 64;
constexpr double shortest_step = 1e-6;

void check_finite(std::initializer_list<double> numbers, std::string_view what) {
  if (std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); })) return;
  throw RunError(ErrorKind::not_finite, fmt::format("{} cannot be NaN or infinity", what),
                 "look for a division by zero, or the root of a negative number");
}

}  // namespace

void Bodies::note_made(NodeId node) {
  const NodeClass& made = world_.class_of(node);
  if (is_joint(made.kind)) {
    check_limit(state_.joints.size() + 1, limits::bodies);
    state_.joints.push_back({.node = node, .is_hinge = made.kind == NodeKind::hinge, .is_new = true});
  }
  if (!made.body_var && made.kind != NodeKind::tilemap) return;
  if (state_.bodies.size() >= limits::bodies.most) forget_removed();
  check_limit(state_.bodies.size() + 1, limits::bodies);
  places_.resize(std::max<std::size_t>(places_.size(), node + 1), no_body);
  places_[node] = static_cast<BodyIndex>(state_.bodies.size());
  RigidBody& body = state_.bodies.emplace_back();
  body.node = node;
  body.is_map = made.kind == NodeKind::tilemap;
  note_snapped(node);
}

void Bodies::note_snapped(NodeId node) {
  if (index_of(node) == no_body || !world_.nodes.on_stage(node)) return;
  read_body(state_.bodies[index_of(node)], frame_of(world_.nodes.parent(node)), 0);
}

void Bodies::note_tiles_changed(NodeId map, std::optional<MapCell> cell) {
  if (index_of(map) == no_body) return;
  const RigidBody& body = state_.bodies[index_of(map)];
  if (body.takes_part) wake_near(cell ? TileSurface(world_.tilemaps.of(map), body).box_of(*cell) : body.box);
}

void Bodies::end_scene() {
  state_ = {};
  places_.clear();
  disturbed_.clear();
  tree_ = BodyTree();
}

void Bodies::wake_near(const Box& box) {
  // A game may be paused for long, and go on changing things.
  constexpr std::size_t most_boxes = 4096;
  constexpr double margin = 2;
  const Box near = widened(box, margin);
  if (disturbed_.size() < most_boxes) return disturbed_.push_back(near);
  disturbed_.back() = disturbed_.back().united(near);
}

void Bodies::wake(BodyIndex index) {
  if (index != no_body) state_.bodies[index].wake();
}

void Bodies::list_places() {
  for (BodyIndex i = 0; i < state_.bodies.size(); ++i) places_[state_.bodies[i].node] = i;
}

void Bodies::forget_removed() {
  const auto has_left = [this](const auto& one) { return !world_.nodes.on_stage(one.node); };
  const auto is_gone = [&](BodyIndex index) { return index != no_body && has_left(state_.bodies[index]); };
  for (RigidJoint& joint : state_.joints) {
    if (!has_left(joint) && !is_gone(joint.holder) && !is_gone(joint.other)) continue;
    wake(joint.holder);
    wake(joint.other);
    joint = {.node = joint.node, .is_hinge = joint.is_hinge, .fit = joint.fit};
  }
  std::erase_if(state_.joints, has_left);
  if (std::ranges::none_of(state_.bodies, has_left)) return;

  std::vector<BodyIndex> places;
  BodyIndex next = 0;
  for (const RigidBody& body : state_.bodies) {
    places.push_back(has_left(body) ? no_body : next++);
    places_[body.node] = no_body;
    if (has_left(body) && body.takes_part && !body.is_sensor()) wake_near(body.box);
  }
  for (std::vector<Touch>* touches : {&state_.touches, &state_.sensed}) {
    std::vector<Touch> kept = *touches;
    std::erase_if(kept, [&](const Touch& touch) { return is_gone(touch.a) || is_gone(touch.b); });
    replace_touches(*touches, std::move(kept), {});
    for (Touch& touch : *touches) touch = {places[touch.a], places[touch.b], touch.edge, touch.grips};
  }
  for (RigidJoint& joint : state_.joints) {
    for (BodyIndex* end : {&joint.holder, &joint.other}) *end = *end != no_body ? places[*end] : no_body;
  }
  std::erase_if(state_.bodies, has_left);
  tree_.renumber(places);
  list_places();
}

void Bodies::hold() {
  for (RigidBody& body : state_.bodies) {
    for (std::size_t i = 0; i < body.held.size(); ++i)
      body.held[i] = world_.nodes.get(static_cast<Column>(i), body.node);
  }
  for (RigidJoint& joint : state_.joints) hold_joint(joint);
}

void Bodies::put_back() {
  for (const RigidBody& body : state_.bodies) {
    if (!is_dynamic(body.node)) continue;
    for (std::size_t i = 0; i < body.held.size(); ++i)
      world_.nodes.column(static_cast<Column>(i))[body.node] = {body.held[i]};
  }
}

void Bodies::advance() {
  if (state_.bodies.empty() && state_.joints.empty()) return;
  forget_removed();
  const double seconds = std::min(world_.dt(ClockKind::game), most_steps / steps_a_second);
  if (!world_.is_paused(ClockKind::game) && seconds >= shortest_step) {
    read_nodes(seconds);
    for (RigidJoint& joint : state_.joints) read_joint(joint);
    wake_disturbed(state_, tree_, std::exchange(disturbed_, {}));
    const int steps = std::max(1, static_cast<int>(std::ceil(seconds * steps_a_second - shortest_step)));
    for (int i = 0; i < steps; ++i) {
      StepResult result;
      blame(world_.class_of(state_.bodies.empty() ? world_.stage : state_.bodies.back().node).at,
            [&] { result = step_bodies(state_, tree_, world_.tilemaps, seconds / steps); });
      replace_touches(state_.touches, std::move(result.touches), std::move(result.impacts));
    }
    write_nodes();
    sense();
  }
  for (RigidBody& body : state_.bodies) {
    body.force = {0, 0};
    body.torque = 0;
  }
}

BodyIndex Bodies::required_index(NodeId node) const {
  const NodeClass& made = world_.class_of(node);
  if (!made.body_var && made.kind != NodeKind::tilemap) {
    throw RunError(ErrorKind::bad_body, fmt::format("this {} has no body", made.name), "give it one: 'body: {}'");
  }
  if (!world_.nodes.on_stage(node)) return no_body;
  if (index_of(node) == no_body) {
    throw RunError(ErrorKind::read_before_initialised, "a body is made only once its node has all its values",
                   "ask in a script");
  }
  return index_of(node);
}

void Bodies::apply_impulse(NodeId node, Vec2 impulse, std::optional<Vec2> at) {
  check_finite({impulse.x, impulse.y, at ? at->x : 0, at ? at->y : 0}, "an impulse");
  RigidBody* pushed = caught_up(node);
  if (pushed == nullptr) return;
  RigidBody& body = *pushed;
  const BodyFrame parent = frame_of(world_.nodes.parent(node));
  const Vec2 faster = parent.vector_to_local(impulse / body.mass());
  const double twist = at && body[BodyField::fixed_rotation] == 0 ? turn_from(*at - body.centre(), impulse) : 0;
  for (const auto& [column, more] :
       {std::pair{Column::velocity_x, faster.x}, std::pair{Column::velocity_y, faster.y},
        std::pair{Column::spin, parent.sense() * twist / (body.mass() * body.outline.gyration)}}) {
    if (more == 0) continue;
    write_slot(world_, node, Bank::column, static_cast<std::uint32_t>(column), {world_.nodes.get(column, node) + more});
  }
  body.wake();
}

void Bodies::apply_force(NodeId node, Vec2 force, std::optional<Vec2> at, double torque) {
  RigidBody* pushed = caught_up(node);
  if (pushed == nullptr) return;
  RigidBody& body = *pushed;
  body.force += force;
  body.torque += torque + (at ? turn_from(*at - body.centre(), force) : 0);
  check_finite({body.force.x, body.force.y, body.torque}, "a force");
}

RigidBody* Bodies::caught_up(NodeId node) {
  const BodyIndex index = required_index(node);
  if (index == no_body || !is_dynamic(node)) return nullptr;
  note_snapped(node);
  return state_.bodies[index].takes_part ? &state_.bodies[index] : nullptr;
}

double Bodies::mass(NodeId node) const {
  const BodyIndex index = required_index(node);
  if (index == no_body) return 0;
  // In a copy, since asking must neither move nor wake it.
  RigidBody now = state_.bodies[index];
  now.values = read_values(now);
  const BodyFrame own = frame_of(world_.nodes.parent(node))
                            .child(read_pose(world_.nodes, node), world_.nodes.look(node), world_.space.box(node));
  now.outline = Outline(read_form(now, now.values, own));
  return now.mass();
}

bool Bodies::is_asleep(NodeId node) const {
  const BodyIndex index = required_index(node);
  return index != no_body && state_.bodies[index].asleep && is_dynamic(node);
}

std::vector<NodeId> Bodies::held() const {
  std::vector<NodeId> nodes;
  nodes.reserve(state_.bodies.size() + state_.joints.size());
  for (const RigidBody& body : state_.bodies) nodes.push_back(body.node);
  for (const RigidJoint& joint : state_.joints) nodes.push_back(joint.node);
  return nodes;
}

}  // namespace phame
