#include "world/bodies/stepping.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <iterator>
#include <map>
#include <numeric>

#include "world/run_error.hpp"
#include "world/tilemaps/tilemaps.hpp"

namespace phame {
namespace {

// A body rests while it is slower than these, in pixels and radians a second.
constexpr double resting_speed = 1;
constexpr double resting_spin = 0.035;
constexpr double seconds_to_sleep = 0.5;
// Anything slower than these is rounding, and not motion that is to be kept up.
constexpr double least_speed = 1e-3;
constexpr double least_spin = 1e-5;

/// Dynamic bodies that touch or are joined, which wake and sleep as one.
class Islands {
 public:
  Islands(const RigidState& state, std::span<const Touch> touches) : bodies_(state.bodies), leaders_(bodies_.size()) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
    join(touches);
    for (const RigidJoint& joint : state.joints) join(joint.holder, joint.other);
  }

  void join(std::span<const Touch> touches) {
    for (const Touch& touch : touches) join(touch.a, touch.b);
  }

  /// Gives the mark to every body of an island in which one has it.
  void spread(std::vector<char>& marks) {
    for (BodyIndex i = 0; i < marks.size(); ++i) marks[leader(i)] |= marks[i];
    for (BodyIndex i = 0; i < marks.size(); ++i) marks[i] = marks[leader(i)];
  }

 private:
  BodyIndex leader(BodyIndex body) {
    while (leaders_[body] != body) body = leaders_[body] = leaders_[leaders_[body]];
    return body;
  }
  void join(BodyIndex a, BodyIndex b) {
    const auto is_free = [this](BodyIndex one) {
      return one != no_body && bodies_[one].is_dynamic() && bodies_[one].takes_part;
    };
    if (is_free(a) && is_free(b)) leaders_[leader(a)] = leader(b);
  }

  std::span<const RigidBody> bodies_;
  std::vector<BodyIndex> leaders_;
};

template <typename Test>
std::vector<BodyIndex> bodies_where(const RigidState& state, Test test) {
  std::vector<BodyIndex> found;
  for (BodyIndex i = 0; i < state.bodies.size(); ++i) {
    if (state.bodies[i].takes_part && test(state.bodies[i], i)) found.push_back(i);
  }
  return found;
}

template <typename Test>
std::vector<char> marks_where(const RigidState& state, Test test) {
  std::vector<char> marks(state.bodies.size());
  std::ranges::transform(state.bodies, marks.begin(), test);
  return marks;
}

/// Box2D would take hours and all memory over thousands of bodies in one place. A sample tells.
void check_crowding(const RigidState& state, std::span<const BodyIndex> members) {
  constexpr std::size_t samples = 16;
  if (members.size() * members.size() / 2 <= limits::body_pairs.most) return;
  std::uint64_t neighbours = 0;
  for (std::size_t i = 0; i < samples; ++i) {
    const RigidBody& one = state.bodies[members[i * members.size() / samples]];
    if (one.is_sensor()) continue;
    neighbours +=
        std::ranges::count_if(members, [&](BodyIndex other) { return one.box.overlaps(state.bodies[other].box); }) - 1;
  }
  check_limit(neighbours * members.size() / samples / 2, limits::body_pairs);
}

StepPlan plan_step(const RigidState& state, BodyTree& tree, const Tilemaps& tilemaps, Islands& islands,
                   std::vector<char> chosen, double seconds) {
  const std::vector<RigidBody>& bodies = state.bodies;
  StepPlan plan{.seconds = seconds, .members = {}, .joints = {}};
  for (const RigidBody& body : bodies) {
    if (!body.is_awake() && !body.is_moving()) continue;
    const double gain =
        glm::length(state.gravity * body[BodyField::gravity_scale] + body.force / body.mass()) * seconds;
    const double arm = body.outline.radius + glm::distance(body.outline.centroid, body.own_centre());
    plan.fastest = std::max(plan.fastest, glm::length(body.velocity) + gain + std::abs(body.spin) * arm);
  }
  // What is hit may leave faster than what hit it.
  const double reach = 16 + std::min(3 * plan.fastest, top_speed) * seconds;

  const auto is_chosen = [&](const RigidBody& /*body*/, BodyIndex i) { return chosen[i] != 0; };
  const auto sleepers = bodies_where(state, [](const RigidBody& body, BodyIndex /*i*/) { return body.asleep; });
  tree.for_near(bodies, bodies_where(state, is_chosen), sleepers, reach,
                [&](BodyIndex /*a*/, BodyIndex b) { chosen[b] = 1; });
  islands.spread(chosen);
  const std::vector<BodyIndex> dynamic = bodies_where(state, is_chosen);
  check_crowding(state, dynamic);

  for (std::uint32_t i = 0; i < state.joints.size(); ++i) {
    const std::array ends{state.joints[i].holder, state.joints[i].other};
    const auto is_moved = [&](BodyIndex end) { return end != no_body && chosen[end] != 0 && bodies[end].is_dynamic(); };
    const auto has_strayed = [&](BodyIndex end) { return end != no_body && !bodies[end].takes_part; };
    if (std::ranges::none_of(ends, is_moved) || std::ranges::any_of(ends, has_strayed)) continue;
    plan.joints.push_back(i);
    for (const BodyIndex end : ends) {
      if (end != no_body) chosen[end] = 1;
    }
  }
  const auto others = bodies_where(
      state, [](const RigidBody& body, BodyIndex /*i*/) { return !body.is_dynamic() && !body.is_sensor(); });
  std::map<BodyIndex, std::vector<Box>> over_maps;
  tree.for_near(bodies, dynamic, others, reach, [&](BodyIndex a, BodyIndex b) {
    chosen[b] = 1;
    if (bodies[b].is_map && !bodies[a].is_sensor()) over_maps[b].push_back(widened(bodies[a].box, reach));
  });

  for (const BodyIndex i : bodies_where(state, is_chosen)) {
    plan.members.push_back({i});
    if (const auto boxes = over_maps.find(i); boxes != over_maps.end()) {
      plan.members.back().edges = TileSurface(tilemaps.of(bodies[i].node), bodies[i]).edges_under(boxes->second);
    }
  }
  return plan;
}

/// Whether it went through the step at a speed or spin that nothing changed.
bool coasts(const RigidBody& body, const StepResult::Motion& motion, double seconds) {
  constexpr double float_rounding = 2e-7;
  const double share = 1e-3 * seconds + float_rounding;
  const double speed = glm::length(body.velocity);
  const double spin = std::abs(body.spin);
  return (speed > least_speed && glm::distance(motion.velocity, body.velocity) <= share * speed) ||
         (spin > least_spin && std::abs(motion.spin - body.spin) <= share * spin);
}

void take_motion(RigidBody& body, const StepResult::Motion& motion, double seconds) {
  body.asleep = false;
  body.was_stepped = true;
  body.velocity = motion.velocity;
  body.spin = motion.spin;
  body.move(motion.moved, motion.turned);
  // Bodies that overlap are moved apart without any speed.
  const bool rests = std::max(glm::length(motion.velocity), glm::length(motion.moved) / seconds) < resting_speed &&
                     std::max(std::abs(motion.spin), std::abs(motion.turned) / seconds) < resting_spin;
  body.rested = rests ? body.rested + seconds : 0;
}

/// To be slow is not to rest, for a body that coasts or falls in the open, or that a motor turns.
void keep_going(RigidState& state, Islands& islands, std::span<const Touch> touches, std::span<const char> coasting) {
  std::vector<RigidBody>& bodies = state.bodies;
  const auto is_fixed = [&](BodyIndex end) { return end == no_body || !bodies[end].is_dynamic(); };
  const auto mark_if_held = [&](std::vector<char>& marks, BodyIndex a, BodyIndex b) {
    if (is_fixed(a) != is_fixed(b)) marks[is_fixed(a) ? b : a] = 1;
  };
  std::vector<char> grounded(bodies.size());
  for (const Touch& touch : touches) mark_if_held(grounded, touch.a, touch.b);
  std::vector<char> hung(bodies.size());
  for (const RigidJoint& joint : state.joints) {
    mark_if_held(hung, joint.holder, joint.other);
    if (!joint.is_hinge) continue;
    const auto spin_of = [&](BodyIndex end) { return end != no_body ? bodies[end].spin : 0; };
    const double wanted = std::abs(joint.values[hinge_value::motor_speed]);
    const double turning = std::abs(spin_of(joint.holder) - spin_of(joint.other));
    if (wanted == 0 || turning <= std::min(least_spin, wanted / 2)) continue;
    for (const BodyIndex end : {joint.holder, joint.other}) {
      if (!is_fixed(end)) bodies[end].rested = 0;
    }
  }
  islands.spread(grounded);
  islands.spread(hung);
  for (BodyIndex i = 0; i < bodies.size(); ++i) {
    if (!bodies[i].is_awake() || grounded[i] != 0) continue;
    const bool falls = hung[i] == 0 && state.gravity * bodies[i][BodyField::gravity_scale] != Vec2(0, 0);
    if (falls || coasting[i] != 0) bodies[i].rested = 0;
  }
}

void lull(RigidState& state, std::span<const Touch> touches, std::span<const char> coasting) {
  Islands islands(state, touches);
  keep_going(state, islands, touches, coasting);
  std::vector<char> restless =
      marks_where(state, [](const RigidBody& body) { return body.is_awake() && body.rested < seconds_to_sleep; });
  islands.spread(restless);
  for (BodyIndex i = 0; i < restless.size(); ++i) {
    RigidBody& body = state.bodies[i];
    if (!body.is_awake() || restless[i] != 0) continue;
    body.asleep = true;
    body.velocity = {0, 0};
    body.spin = 0;
  }
}

}  // namespace

void wake_disturbed(RigidState& state, BodyTree& tree, std::span<const Box> disturbed) {
  for (const Box& box : disturbed) {
    for (const BodyIndex found : tree.within(state.bodies, box)) {
      if (state.bodies[found].is_dynamic()) state.bodies[found].wake();
    }
  }
}

StepResult step_bodies(RigidState& state, BodyTree& tree, const Tilemaps& tilemaps, double seconds) {
  std::vector<RigidBody>& bodies = state.bodies;
  std::vector<char> stirred = marks_where(state, [](const RigidBody& body) { return body.is_awake(); });
  StepPlan plan;
  StepResult result;
  if (std::ranges::count(stirred, 1) > 0) {
    Islands islands(state, state.touches);
    islands.spread(stirred);
    plan = plan_step(state, tree, tilemaps, islands, stirred, seconds);
    result = solve_step(state, plan);
    // Sleepers that were within reach, but that nothing has touched, stay just as they were.
    islands.join(result.touches);
    islands.spread(stirred);
    tree.note_moved();
  }

  const auto is_stirred = [&](BodyIndex a, BodyIndex b) {
    return (a != no_body && stirred[a] != 0) || (b != no_body && stirred[b] != 0);
  };
  std::vector<char> coasting(bodies.size());
  for (std::size_t i = 0; i < plan.members.size(); ++i) {
    const BodyIndex index = plan.members[i].body;
    if (stirred[index] == 0) continue;
    coasting[index] = static_cast<char>(coasts(bodies[index], result.motions[i], seconds));
    take_motion(bodies[index], result.motions[i], seconds);
  }
  for (std::size_t i = 0; i < plan.joints.size(); ++i) {
    if (is_stirred(result.joints[i].holder, result.joints[i].other)) state.joints[plan.joints[i]] = result.joints[i];
  }
  for (RigidBody& body : bodies) {
    if (body.is_dynamic()) continue;
    body.rested = seconds_to_sleep;
    if (!body.is_moving()) continue;
    body.move(body.velocity * seconds, body.spin * seconds);
    tree.note_moved();
  }

  std::erase_if(result.touches, [&](const Touch& touch) { return !is_stirred(touch.a, touch.b); });
  const std::ptrdiff_t fresh = std::ssize(result.touches);
  std::ranges::copy_if(state.touches, std::back_inserter(result.touches), [&](const Touch& touch) {
    return !is_stirred(touch.a, touch.b) && (bodies[touch.a].asleep || bodies[touch.b].asleep);
  });
  std::ranges::inplace_merge(result.touches, result.touches.begin() + fresh, {}, &Touch::key);
  if (!plan.members.empty()) lull(state, result.touches, coasting);
  return result;
}

}  // namespace phame
