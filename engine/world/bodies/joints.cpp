#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "compile/program/body_rules.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

constexpr int joined_to_at = look_offset(NodeKind::hinge, "to");
static_assert(joined_to_at == look_offset(NodeKind::distance_joint, "to"));

/// Its four values follow `to`.
std::array<double, 4> joint_values(const Slot* look) {
  std::array<double, 4> values{};
  std::transform(look + joined_to_at + 1, look + joined_to_at + 1 + values.size(), values.begin(),
                 [](Slot slot) { return slot.number; });
  return values;
}

std::optional<BodyFault> joint_fault(const RigidJoint& joint) {
  const std::array<double, 4>& values = joint.values;
  if (!joint.is_hinge && std::ranges::min(values) < 0) {
    return BodyFault{"a joint's 'length', 'frequency' and 'damping' cannot be below 0"};
  }
  if (joint.is_hinge && values[hinge_value::min_angle] > values[hinge_value::max_angle]) {
    return BodyFault{"a hinge's 'min_angle' cannot be above its 'max_angle'"};
  }
  if (joint.is_hinge && values[hinge_value::motor_torque] < 0) {
    return BodyFault{"a hinge's 'motor_torque' cannot be below 0", "to turn the other way, negate 'motor_speed'"};
  }
  if (joint.holder == joint.other && joint.holder != no_body) {
    return BodyFault{"a joint cannot join a body to itself",
                     "it is in one of its two bodies, and 'to' names the other"};
  }
  return std::nullopt;
}

Vec2 from_pivot(const Stance& stance, Vec2 point) { return turned_back(point - stance.pivot, direction(stance.angle)); }

/// Where a distance joint leads, on the stage.
Vec2 far_end(World& world, NodeId joint) {
  const Slot* look = world.nodes.look(joint);
  return world.space.to_stage(look[joined_to_at].index(),
                              read_vec2(look + look_offset(NodeKind::distance_joint, "to_point")));
}

bool takes_hold(const RigidJoint& joint, BodyIndex holder, BodyIndex other) {
  return !joint.is_joined || holder != joint.holder || other != joint.other;
}

}  // namespace

BodyIndex Bodies::holder_of(NodeId joint) const {
  NodeId holder = world_.nodes.parent(joint);
  while (holder != 0 && index_of(holder) == no_body) holder = world_.nodes.parent(holder);
  return index_of(holder);
}

JointFit Bodies::fit_of(const RigidJoint& joint) const {
  const Vec2 here = stance_of(joint.node).pivot;
  if (!joint.is_hinge) return {.at_first = glm::distance(here, far_end(world_, joint.node))};
  const auto stance_at = [this](BodyIndex end) {
    return end != no_body ? stance_of(state_.bodies[end].node) : Stance{};
  };
  const Stance other = stance_at(index_of(world_.nodes.look(joint.node)[joined_to_at].index()));
  return {from_pivot(other, here), stance_at(holder_of(joint.node)).angle - other.angle};
}

void Bodies::hold_joint(RigidJoint& joint) const {
  joint.fit.reset();
  if (!world_.nodes.on_stage(joint.node)) return;
  const NodeId to = world_.nodes.look(joint.node)[joined_to_at].index();
  if (to != 0 && !world_.nodes.on_stage(to)) return;
  if (takes_hold(joint, holder_of(joint.node), index_of(to))) joint.fit = fit_of(joint);
}

void Bodies::read_joint(RigidJoint& joint) {
  const NodeStore& nodes = world_.nodes;
  const Slot* look = nodes.look(joint.node);
  const NodeId to = look[joined_to_at].index();

  RigidJoint now = joint;
  now.is_new = false;
  now.holder = holder_of(joint.node);
  now.other = index_of(to);
  now.values = joint_values(look);
  if (const auto fault = joint_fault(now)) fail(joint.node, *fault);
  if (to != 0 && nodes.on_stage(to) && now.other == no_body) {
    fail(joint.node, {fmt::format("this joint leads to a {} that has no body", world_.class_of(to).name),
                      "give that node a body, or leave out 'to' to fasten it to the stage"});
  }
  if (joint.is_new && now.holder == no_body && to == 0) fail(joint.node, idle_joint_fault());

  // Bodies may be on their way to where their nodes are.
  const auto goal_of = [this](BodyIndex end) { return end != no_body ? state_.bodies[end].goal : Stance{}; };
  const bool is_fresh = takes_hold(joint, now.holder, now.other);
  // Rounding alone moves nothing, or nothing that is joined would sleep.
  const auto follow = [is_fresh](Vec2& anchor, Vec2 place) {
    if (is_fresh || !(glm::distance(anchor, place) < 1e-6)) anchor = place;
  };
  follow(now.anchor, from_pivot(goal_of(now.holder), stance_of(joint.node).pivot));
  if (!joint.is_hinge) follow(now.other_anchor, from_pivot(goal_of(now.other), far_end(world_, joint.node)));
  if (is_fresh) {
    const JointFit fit = joint.fit ? *joint.fit : fit_of(joint);
    if (joint.is_hinge) now.other_anchor = fit.other_anchor;
    now.at_first = fit.at_first;
    now.forces = {};
  }

  const auto is_there = [this](BodyIndex end) { return end == no_body || state_.bodies[end].takes_part; };
  now.is_joined = (to == 0 || nodes.on_stage(to)) && now.holder != now.other && is_there(now.holder) &&
                  is_there(now.other) && glm::length(now.anchor) + glm::length(now.other_anchor) <= 2 * farthest_body &&
                  std::isfinite(now.at_first);
  if (!now.is_joined) now = {.node = joint.node, .is_hinge = joint.is_hinge};
  const auto is_stirring = [this](BodyIndex end) {
    return end != no_body && !state_.bodies[end].is_dynamic() && state_.bodies[end].rested == 0;
  };
  if (is_fresh || !now.is_joined || now.values != joint.values || now.anchor != joint.anchor ||
      now.other_anchor != joint.other_anchor || is_stirring(now.holder) || is_stirring(now.other)) {
    for (const BodyIndex end : {joint.holder, joint.other, now.holder, now.other}) {
      if (end != no_body && state_.bodies[end].is_dynamic()) wake(end);
    }
  }
  joint = now;
}

}  // namespace phame
