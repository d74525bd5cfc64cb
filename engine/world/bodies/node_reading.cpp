#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <tuple>
#include <utility>

#include "compile/program/body_rules.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

constexpr std::size_t field_at(BodyField field) { return static_cast<std::size_t>(field); }
constexpr std::uint32_t column_bit(Column column) { return 1U << static_cast<std::uint32_t>(column); }

/// Those of a tilemap that says nothing of its body.
constexpr BodyValues plain_map_values = [] {
  BodyValues values{};
  values[field_at(BodyField::kind)] = static_cast<double>(BodyKind::static_);
  values[field_at(BodyField::density)] = 1;
  values[field_at(BodyField::friction)] = 0.5;
  return values;
}();

Vec2 no_longer_than(Vec2 vector, double most) {
  if (glm::dot(vector, vector) <= most * most) return vector;
  const Vec2 way = vector / std::max(std::abs(vector.x), std::abs(vector.y));
  return std::isfinite(way.x + way.y) ? way * (most / glm::length(way)) : Vec2{0, 0};
}

std::uint32_t driven_columns(const World& world, NodeId node) {
  std::uint32_t bits = 0;
  if ((world.nodes.watched(node) & watch::driven) == 0) return bits;
  for (std::uint32_t id = world.nodes.record(node).first_driver; id != 0; id = world.drivers[id].next_on_node) {
    const std::uint32_t array = world.drivers[id].address.array();
    if (array > 0 && array < Address::memory_array) bits |= 1U << (array - 1);
  }
  return bits;
}

}  // namespace

void Bodies::fail(NodeId node, const BodyFault& fault) const {
  const NodeClass& made = world_.class_of(node);
  RunError error(ErrorKind::bad_body, fault.message, fault.fix);
  error.diagnostic.at = made.body_var ? made.body_at : made.at;
  throw std::move(error);
}

const Slot* Bodies::record_of(NodeId node) const {
  const std::optional<std::uint32_t> var = world_.class_of(node).body_var;
  return var ? world_.arena.at(world_.nodes.vars(node) + *var) : nullptr;
}

bool Bodies::is_dynamic(NodeId node) const {
  const Slot* record = record_of(node);
  return record != nullptr && record[field_at(BodyField::kind)].number == static_cast<double>(BodyKind::dynamic) &&
         world_.nodes.kind(node) != NodeKind::tilemap;
}

std::uint32_t Bodies::layer_bits(Slot list) const {
  std::uint32_t bits = 0;
  if (!list.flag()) return bits;
  for (const Slot layer : world_.heap.list(list).items) {
    if (const auto fault = setting_fault(body_setting(BodyField::ignores), layer.number)) {
      throw RunError(ErrorKind::bad_body, fault->message, fault->fix);
    }
    bits |= 1U << layer.integer();
  }
  return bits;
}

BodyValues Bodies::read_values(const RigidBody& body) const {
  const Slot* record = record_of(body.node);
  if (record == nullptr) return plain_map_values;
  BodyValues values{};
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (body_settings[i].is_list) continue;
    values[i] = record[i].number;
    if (values[i] == body.values[i] && !body.is_new) continue;
    if (const auto fault = setting_fault(body_settings[i], values[i])) fail(body.node, *fault);
  }
  if (const Slot ignores = record[field_at(BodyField::ignores)]; ignores.flag()) {
    blame(world_.class_of(body.node).body_at, [&] { values[field_at(BodyField::ignores)] = layer_bits(ignores); });
  }
  if (values[field_at(BodyField::kind)] != static_cast<double>(BodyKind::dynamic)) return values;
  if (body.is_map) fail(body.node, dynamic_map_fault());
  if (world_.nodes.record(body.node).clock == ClockKind::real) {
    fail(body.node,
         {"a dynamic body cannot be on the real clock", "all bodies share the game's: leave out 'clock: real'"});
  }
  return values;
}

BodyForm Bodies::read_form(const RigidBody& body, const BodyValues& values, const BodyFrame& own) const {
  BodyForm form{.stretch = own.stretch};
  if (body.is_map) {
    form.set_box({own.box.min, own.box.min + world_.tilemaps.of(body.node).size()});
    return form;
  }
  const auto shape = static_cast<BodyShape>(values[field_at(BodyField::shape)]);
  const std::vector<Slot>& points = world_.heap.list(record_of(body.node)[field_at(BodyField::points)]).items;
  if (shape == BodyShape::polygon || (shape == BodyShape::auto_ && !points.empty())) {
    std::vector<Vec2> corners(points.size() / 2);
    for (std::size_t i = 0; i < corners.size(); ++i) corners[i] = read_vec2(&points[2 * i]);
    if (corners.empty() || !std::ranges::equal(corners, body.form.points())) {
      if (const auto fault = polygon_fault(corners)) fail(body.node, *fault);
    }
    form.count = static_cast<std::uint32_t>(corners.size());
    std::ranges::copy(corners, form.corners.begin());
    return form;
  }
  form.is_round =
      shape == BodyShape::circle || (shape == BodyShape::auto_ && world_.nodes.kind(body.node) == NodeKind::circle);
  form.set_box(world_.space.local_hitbox(body.node));
  return form;
}

BodyFrame Bodies::frame_of(NodeId node) const {
  if (node == 0) return {};
  BodyFrame frame = frame_of(world_.nodes.parent(node));
  const Box box = world_.space.box(node);
  if (node != world_.stage && world_.nodes.kind(node) != NodeKind::camera) {
    frame = frame.child(read_pose(world_.nodes, node), world_.nodes.look(node), box);
    frame.facing = direction(frame.stance.angle);
  }
  frame.box = box;
  if (is_dynamic(node)) frame.carrier = node;
  return frame;
}

Stance Bodies::stance_of(NodeId node) const {
  return frame_of(world_.nodes.parent(node)).stance_of(read_pose(world_.nodes, node), world_.nodes.look(node));
}

void Bodies::check_start(const RigidBody& body, const BodyValues& values, const BodyForm& form) const {
  const auto shape = static_cast<BodyShape>(values[field_at(BodyField::shape)]);
  const bool has_points = !world_.heap.list(record_of(body.node)[field_at(BodyField::points)]).items.empty();
  if (has_points && (shape == BodyShape::box || shape == BodyShape::circle)) fail(body.node, unused_points_fault());
  const Vec2 size = form.corners[2] - form.corners[0];
  if (!has_points && (size.x == 0 || size.y == 0)) fail(body.node, no_area_fault());

  // One that is only scaled down, or that a tween or bind drives, may be about to grow.
  if ((world_.nodes.watched(body.node) & watch::driven) != 0 || Outline(form).thickness >= thinnest_body) return;
  BodyForm unscaled = form;
  unscaled.stretch = {};
  if (Outline(unscaled).thickness < thinnest_body && form.stretch.determinant() != 0) fail(body.node, too_thin_fault());
}

void Bodies::read_body(RigidBody& body, const BodyFrame& parent, double seconds) {
  const NodeId node = body.node;
  const BodyValues values = read_values(body);
  const BodyFrame own = parent.child(read_pose(world_.nodes, node), world_.nodes.look(node), world_.space.box(node));
  const BodyForm form = read_form(body, values, own);
  body.carrier = parent.carrier;
  body.goal = own.stance;
  if (body.is_new && seconds > 0 && !body.is_map) check_start(body, values, form);

  const bool is_changed = values != body.values || form != body.form;
  if (!is_changed && own.stance == body.stance) return;
  const auto disturb = [&] {
    if (body.takes_part && !body.is_sensor()) wake_near(body.box);
  };
  disturb();
  body.values = values;
  if (form != body.form) body.outline = Outline(body.form = form);
  if (!body.is_map && !body.outline.is_within_bounds()) {
    fail(node, {"this body reaches more than a million pixels from its pivot",
                "look at its size and scale, and its parents'"});
  }
  // A kinematic body makes its way during the tick, if it can be done.
  const bool glides = body.kind() == BodyKind::kinematic && body.takes_part && !body.is_new && seconds > 0 &&
                      glm::distance(own.stance.pivot, body.stance.pivot) <= top_speed * seconds &&
                      std::abs(own.stance.angle - body.stance.angle) <= top_spin * seconds;
  body.stand(glides ? body.stance : own.stance);
  body.wake();
  disturb();
  tree_.note_moved();
}

void Bodies::read_motion(RigidBody& body, const BodyFrame& parent, double seconds) {
  const NodeStore& nodes = world_.nodes;
  body.is_new = body.was_stepped = false;
  body.travel = body.velocity = {0, 0};
  body.spin = 0;
  if (!body.takes_part) return;
  if (!body.is_dynamic()) {
    body.velocity = (body.goal.pivot - body.stance.pivot) / seconds;
    body.spin = (body.goal.angle - body.stance.angle) / seconds;
    if (body.is_moving() && !body.is_sensor()) wake_near(body.outline.box(body.goal.pivot, direction(body.goal.angle)));
    return;
  }
  // Where a tween has moved it, it goes back, to get there at speed and push what is in its way.
  body.driven = driven_columns(world_, body.node);
  std::array<double, 3> start{};
  std::array<double, 3> speed{};
  for (std::uint32_t i = 0; i < start.size(); ++i) {
    const double now = nodes.get(static_cast<Column>(i), body.node);
    const bool is_driven = (body.driven >> i & 1U) != 0;
    start[i] = is_driven ? body.held[i] : now;
    speed[i] = is_driven
                   ? (now - start[i]) / seconds
                   : nodes.get(static_cast<Column>(i + static_cast<std::uint32_t>(Column::velocity_x)), body.node);
  }
  if (body.driven != 0) body.stand(parent.stance_of({{start[0], start[1]}, start[2]}, nodes.look(body.node)));
  body.velocity = no_longer_than(parent.vector_to_stage({speed[0], speed[1]}), top_speed);
  body.spin = std::clamp(parent.sense() * speed[2], -top_spin, top_spin);

  const double most_force = body.mass() * top_speed / seconds;
  const double most_torque = body.mass() * body.outline.gyration * top_spin / seconds;
  body.force = no_longer_than(body.force, most_force);
  body.torque = std::clamp(body.torque, -most_torque, most_torque);
  if (body.force != Vec2(0, 0) || body.torque != 0 || (body.asleep && body.is_moving())) body.wake();
}

void Bodies::read_nodes(double seconds) {
  constexpr double strongest = 1e6;
  const Vec2 given = read_vec2(&world_.globals[engine_global::gravity_x]);
  if (!std::isfinite(given.x + given.y) && !state_.bodies.empty()) {
    fail(state_.bodies[0].node, {"a body cannot fall, since 'gravity' is NaN or infinity"});
  }
  const Vec2 gravity = no_longer_than(given, strongest);
  const bool all_wake = std::exchange(state_.gravity, gravity) != gravity;

  NodeId last_parent = 0;
  BodyFrame parent;
  for (RigidBody& body : state_.bodies) {
    if (const NodeId now = world_.nodes.parent(body.node); now != last_parent) parent = frame_of(last_parent = now);
    read_body(body, parent, seconds);
    read_motion(body, parent, seconds);
    if (all_wake) body.wake();
  }
}

void Bodies::write_body(RigidBody& body, const BodyFrame& parent) {
  NodeStore& nodes = world_.nodes;
  const Slot* look = nodes.look(body.node);
  const Pose pose = parent.pose_for(body.stance, look);
  const Vec2 velocity = parent.vector_to_local(body.velocity);
  const auto put = [&](Column column, double value, Column also_held_by) {
    if ((body.driven & (column_bit(column) | column_bit(also_held_by))) != 0 || !std::isfinite(value)) return;
    if (value == nodes.get(column, body.node)) return;
    nodes.column(column)[body.node] = {value + 0.0};
    nodes.note_writing(body.node, column);
  };
  put(Column::x, pose.position.x, Column::x);
  put(Column::y, pose.position.y, Column::y);
  put(Column::rotation, pose.rotation, Column::rotation);
  put(Column::velocity_x, velocity.x, Column::x);
  put(Column::velocity_y, velocity.y, Column::y);
  put(Column::spin, parent.sense() * body.spin, Column::rotation);
  // As it will be read, to the last bit, or it would seem to have been moved.
  const Pose written = read_pose(nodes, body.node);
  if (!parent.is_even()) {
    BodyForm sheared = body.form;
    sheared.stretch = parent.child(written, look, world_.space.box(body.node)).stretch;
    if (const Outline outline(sheared); outline.is_within_bounds())
      std::tie(body.form, body.outline) = std::pair(sheared, outline);
  }
  if (const Stance now = parent.stance_of(written, look); now != body.stance || !parent.is_even()) body.stand(now);
}

void Bodies::write_nodes() {
  const NodeStore& nodes = world_.nodes;
  std::vector<RigidBody*> carried;
  NodeId last_parent = 0;
  BodyFrame parent;
  for (RigidBody& body : state_.bodies) {
    if (!body.is_dynamic() && body.is_moving()) body.stand(body.goal);
    if (body.carrier != 0) {
      carried.push_back(&body);
    } else if (body.was_stepped) {
      if (const NodeId now = nodes.parent(body.node); now != last_parent) parent = frame_of(last_parent = now);
      write_body(body, parent);
    }
  }
  // Their parents have moved. A dynamic one stays where it is on the stage, and any other goes along.
  std::ranges::stable_sort(carried, {}, [&nodes](const RigidBody* body) { return nodes.record(body->node).depth; });
  for (RigidBody* body : carried) {
    parent = frame_of(nodes.parent(body->node));
    if (!body->is_dynamic()) {
      read_body(*body, parent, 0);
    } else if (body->was_stepped || (body->takes_part && parent.stance_of(read_pose(nodes, body->node),
                                                                          nodes.look(body->node)) != body->stance)) {
      write_body(*body, parent);
    }
  }
}

}  // namespace phame
