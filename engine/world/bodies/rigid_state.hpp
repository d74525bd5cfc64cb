#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "world/bodies/outline.hpp"
#include "world/nodes/node_store.hpp"

// All that bodies keep from one step to the next, besides their nodes' properties. It is in stage space.

namespace phame {

/// A place in `RigidState::bodies`.
using BodyIndex = std::uint32_t;
inline constexpr BodyIndex no_body = ~BodyIndex{0};

/// Pixels a second.
inline constexpr double top_speed = 30'000;
/// Radians a second: what Box2D turns in the longest step.
inline constexpr double top_spin = 90;
/// Of the forces that are kept for the solver, in its units.
inline constexpr float most_solver_force = 1e15F;

struct Stance {
  Vec2 pivot{0, 0};
  double angle = 0;

  bool operator==(const Stance&) const = default;
};

/// The record `body` in numbers: `points` is 0, and `ignores` has a bit for each layer.
using BodyValues = std::array<double, body_settings.size()>;

struct RigidBody {
  [[nodiscard]] double operator[](BodyField field) const { return values[static_cast<std::size_t>(field)]; }
  [[nodiscard]] BodyKind kind() const { return static_cast<BodyKind>((*this)[BodyField::kind]); }
  [[nodiscard]] bool is_dynamic() const { return kind() == BodyKind::dynamic; }
  [[nodiscard]] bool is_sensor() const { return (*this)[BodyField::sensor] != 0; }
  [[nodiscard]] bool is_awake() const { return takes_part && is_dynamic() && !asleep; }
  [[nodiscard]] bool is_moving() const { return velocity != Vec2(0, 0) || spin != 0; }
  [[nodiscard]] std::uint32_t layer_bit() const { return 1U << static_cast<std::uint32_t>((*this)[BodyField::layer]); }
  [[nodiscard]] std::uint32_t ignored_bits() const { return static_cast<std::uint32_t>((*this)[BodyField::ignores]); }
  /// Within what floats can multiply together.
  [[nodiscard]] double mass() const { return std::clamp((*this)[BodyField::density] * outline.area / 1000, 1e-6, 1e9); }
  /// What it turns about, from its pivot.
  [[nodiscard]] Vec2 own_centre() const { return is_dynamic() ? outline.centroid : Vec2{0, 0}; }
  [[nodiscard]] Vec2 centre() const { return to_stage(own_centre()); }
  [[nodiscard]] Vec2 to_stage(Vec2 point) const { return stance.pivot + turned(point, facing); }
  [[nodiscard]] Vec2 to_own(Vec2 point) const { return turned_back(point - stance.pivot, facing); }

  /// Works out `facing`, `box` and `takes_part` too.
  void stand(const Stance& now);
  /// Turns it about its centre, and moves it.
  void move(Vec2 by, double turn);
  void wake() {
    asleep = false;
    rested = 0;
  }

  NodeId node = 0;
  // As they were when last read, so that a change is noticed.
  BodyValues values{};
  BodyForm form;
  Stance stance;
  /// It has not yet been through a tick.
  bool is_new = true;
  bool asleep = false;
  /// For how many seconds it has hardly moved.
  double rested = 0;
  /// For the coming tick.
  Vec2 force{0, 0};
  double torque = 0;

  // These follow from the above.
  bool is_map = false;
  /// It is neither too thin nor too far away.
  bool takes_part = false;
  Outline outline;
  Vec2 facing{1, 0};
  Box box;

  // These last for a tick.
  /// The node's `x`, `y` and `rotation` before anything moved it.
  std::array<double, 3> held{};
  /// Where its node stands; a kinematic body has the tick to get there.
  Stance goal;
  /// The nearest dynamic body among its ancestors.
  NodeId carrier = 0;
  /// A bit for each column that a tween or bind drives.
  std::uint32_t driven = 0;
  bool was_stepped = false;
  Vec2 velocity{0, 0};
  double spin = 0;
  Vec2 travel{0, 0};
};

/// Whether layers and the tree let two bodies meet.
inline bool may_meet(const RigidBody& a, const RigidBody& b) {
  const auto shuns = [](const RigidBody& one, const RigidBody& other) {
    return (one.ignored_bits() & other.layer_bit()) != 0 || (one.carrier == other.node && !one.is_dynamic());
  };
  return !shuns(a, b) && !shuns(b, a);
}

/// Two shapes that touch. Lists of these are sorted by `key`.
struct Touch {
  /// The forces at one point, from which the next step's solver starts. Without them a stack would never stand still.
  struct Grip {
    std::uint32_t feature = 0;
    float push = 0;
    float rub = 0;
  };

  [[nodiscard]] auto pair() const { return std::tuple(a, b); }
  [[nodiscard]] auto key() const { return std::tuple(a, b, edge); }

  /// The lower first.
  BodyIndex a = 0;
  BodyIndex b = 0;
  /// Which of a tilemap's.
  std::uint64_t edge = 0;
  std::array<Grip, 2> grips{};
};

/// How a touch began.
struct Impact {
  Touch touch;
  Vec2 point{0, 0};
  /// From `a` towards `b`.
  Vec2 normal{0, 0};
  double speed = 0;
};

/// What a joint keeps of how its bodies stood when it took hold. See `RigidJoint`.
struct JointFit {
  Vec2 other_anchor{0, 0};
  double at_first = 0;
};

struct RigidJoint {
  NodeId node = 0;
  /// The body that it is in, and the one that it leads to. `no_body` is the stage.
  BodyIndex holder = no_body;
  BodyIndex other = no_body;
  bool is_joined = false;
  /// Each from its body's pivot.
  Vec2 anchor{0, 0};
  Vec2 other_anchor{0, 0};
  /// The angle between a hinge's bodies, or the distance between the ends, when they were joined.
  double at_first = 0;
  /// Its own properties, as `hinge_value` or `distance_value` name them.
  std::array<double, 4> values{};
  /// As with `Touch::Grip`.
  std::array<double, 5> forces{};
  bool is_hinge = false;
  /// It has not yet been through a tick.
  bool is_new = false;
  /// For one that may take hold in this tick: as it was before anything moved.
  std::optional<JointFit> fit = std::nullopt;
};

namespace hinge_value {
enum Index : std::uint8_t { min_angle, max_angle, motor_speed, motor_torque };
}
namespace distance_value {
enum Index : std::uint8_t { length, rope, frequency, damping };
}

struct RigidState {
  /// In the order in which they began.
  std::vector<RigidBody> bodies;
  std::vector<RigidJoint> joints;
  std::vector<Touch> touches;
  /// The same for sensors.
  std::vector<Touch> sensed;
  /// That of the last step.
  Vec2 gravity{0, usual_gravity};
};

}  // namespace phame
