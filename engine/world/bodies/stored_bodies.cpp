#include <algorithm>
#include <cmath>
#include <functional>

#include "base/hasher.hpp"
#include "compile/program/body_rules.hpp"
#include "world/saving/archive.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

/// A fixed count of numbers under one key.
void describe_numbers(Archive& archive, std::string_view key, const std::vector<double*>& places) {
  std::vector<double> numbers(places.size());
  std::ranges::transform(places, numbers.begin(), [](const double* place) { return *place; });
  archive.numbers(key, numbers);
  require_fit(numbers.size() == places.size(), "a list of numbers has the wrong length");
  for (std::size_t i = 0; i < places.size(); ++i) *places[i] = numbers[i];
}

void describe_numbers(Archive& archive, std::string_view key, std::span<double> numbers, double most) {
  std::vector<double*> places(numbers.size());
  std::ranges::transform(numbers, places.begin(), [](double& number) { return &number; });
  describe_numbers(archive, key, places);
  require_fit(std::ranges::all_of(numbers, [most](double number) { return std::abs(number) <= most; }),
              "a number is out of range");
}

void describe_form(Archive& archive, BodyForm& form) {
  Affine& stretch = form.stretch;
  describe_numbers(archive, "stretch",
                   {&stretch.x_axis.x, &stretch.x_axis.y, &stretch.y_axis.x, &stretch.y_axis.y, &stretch.offset.x,
                    &stretch.offset.y});
  archive.flag("round", form.is_round);
  archive.whole("corners", form.count, most_body_corners);
  std::vector<double*> places;
  for (Vec2& corner : std::span(form.corners).first(form.count)) places.insert(places.end(), {&corner.x, &corner.y});
  describe_numbers(archive, "points", places);
}

void describe_body(Archive& archive, RigidBody& body) {
  archive.node("node", body.node);
  describe_numbers(archive, "values", body.values, ~std::uint32_t{0});
  describe_form(archive, body.form);
  Stance stance = body.stance;
  describe_numbers(archive, "stance", {&stance.pivot.x, &stance.pivot.y, &stance.angle});
  describe_numbers(archive, "force", {&body.force.x, &body.force.y, &body.torque});
  archive.flag("new", body.is_new);
  archive.flag("asleep", body.asleep);
  archive.number("rested", body.rested, 0);
  if (!archive.is_reading()) return;

  for (std::size_t i = 0; i < body.values.size(); ++i) {
    require_fit(body_settings[i].is_list ? body.values[i] >= 0 : !setting_fault(body_settings[i], body.values[i]),
                "a body has no such value");
  }
  body.outline = Outline(body.form);
  body.stand(stance);
  require_fit(body.form.count >= 3 && std::isfinite(body.force.x + body.force.y + body.torque) &&
                  (!body.asleep || body.is_dynamic()),
              "a body is amiss");
}

void describe_touch(Archive& archive, Touch& touch, std::size_t bodies) {
  archive.whole("a", touch.a);
  archive.whole("b", touch.b);
  archive.whole("edge", touch.edge, std::uint64_t{1} << 40U);
  require_fit(touch.a < touch.b && touch.b < bodies, "a contact has no such bodies");
  for (std::size_t i = 0; i < touch.grips.size(); ++i) {
    Touch::Grip& grip = touch.grips[i];
    std::array<double, 2> forces{grip.push, grip.rub};
    archive.whole(i == 0 ? "feature" : "second_feature", grip.feature);
    describe_numbers(archive, i == 0 ? "forces" : "second_forces", forces, most_solver_force);
    grip = {grip.feature, static_cast<float>(forces[0]), static_cast<float>(forces[1])};
  }
}

void describe_joint(Archive& archive, RigidJoint& joint, std::size_t bodies) {
  archive.node("node", joint.node);
  archive.whole("holder", joint.holder);
  archive.whole("other", joint.other);
  archive.flag("joined", joint.is_joined);
  describe_numbers(archive, "anchors",
                   {&joint.anchor.x, &joint.anchor.y, &joint.other_anchor.x, &joint.other_anchor.y});
  archive.number("at_first", joint.at_first);
  describe_numbers(archive, "values", joint.values, Archive::largest);
  describe_numbers(archive, "forces", joint.forces, most_solver_force);
  for (const BodyIndex end : {joint.holder, joint.other})
    require_fit(end == no_body || end < bodies, "a joint has no such body");
}

}  // namespace

void Bodies::describe(Archive& archive) {
  archive.vec2("gravity", state_.gravity);
  archive.each("bodies", state_.bodies, describe_body);
  const std::size_t count = state_.bodies.size();
  archive.each("joints", state_.joints,
               [count](Archive& item, RigidJoint& joint) { describe_joint(item, joint, count); });
  for (auto [key, touches] : {std::pair{"touches", &state_.touches}, std::pair{"sensed", &state_.sensed}}) {
    archive.each(key, *touches, [count](Archive& item, Touch& touch) { describe_touch(item, touch, count); });
    require_fit(std::ranges::adjacent_find(*touches, std::greater_equal(), &Touch::key) == touches->end(),
                "contacts are out of order");
  }
  archive.each("disturbed", disturbed_, [](Archive& item, Box& box) {
    describe_numbers(item, "box", {&box.min.x, &box.min.y, &box.max.x, &box.max.y});
  });
  if (!archive.is_reading()) return;

  places_.assign(world_.nodes.end(), no_body);
  list_places();
  for (BodyIndex i = 0; i < count; ++i) {
    RigidBody& body = state_.bodies[i];
    body.is_map = world_.nodes.kind(body.node) == NodeKind::tilemap;
    require_fit(body.node != 0 && index_of(body.node) == i && (body.is_map || record_of(body.node) != nullptr),
                "a node has no body");
    require_fit(body.is_map || body.outline.is_within_bounds(), "a body is too large");
  }
  for (RigidJoint& joint : state_.joints) {
    require_fit(joint.node != 0 && is_joint(world_.nodes.kind(joint.node)), "a node is not a joint");
    joint.is_hinge = world_.nodes.kind(joint.node) == NodeKind::hinge;
  }
}

void Bodies::hash(Hasher& hasher) const {
  if (const Vec2 gravity = read_vec2(&world_.globals[engine_global::gravity_x]); gravity != Vec2(0, usual_gravity)) {
    for (const double part : {gravity.x, gravity.y}) hasher.add(part);
  }
  for (const RigidBody& body : state_.bodies) {
    hasher.add(world_.nodes.record(body.node).serial);
    for (const double number : {body.asleep ? -1 : body.rested, body.force.x, body.force.y, body.torque})
      hasher.add(number);
  }
  for (const RigidJoint& joint : state_.joints) {
    for (const double number : {joint.other_anchor.x, joint.other_anchor.y, joint.at_first}) hasher.add(number + 0.0);
    for (const double force : joint.forces) hasher.add(force + 0.0);
  }
  for (const std::vector<Touch>* touches : {&state_.touches, &state_.sensed}) {
    for (const Touch& touch : *touches) {
      hasher.add(std::uint64_t{touch.a} << 32U | touch.b);
      for (const Touch::Grip& grip : touch.grips) hasher.add(double{grip.push} + grip.rub + 0.0);
    }
  }
}

}  // namespace phame
