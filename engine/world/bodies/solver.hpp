#pragma once

#include <span>
#include <vector>

#include "world/bodies/tile_edges.hpp"

namespace phame {

/// One step, for the bodies that it may concern.
struct StepPlan {
  struct Member {
    BodyIndex body;
    /// For a tilemap.
    std::vector<TileEdge> edges = {};
  };

  /// No more than a sixtieth.
  double seconds = 0;
  /// Of the fastest point of any body, in pixels a second.
  double fastest = 0;
  std::vector<Member> members;
  /// Places in `RigidState::joints`.
  std::vector<std::uint32_t> joints;
};

struct StepResult {
  struct Motion {
    Vec2 moved;
    double turned;
    Vec2 velocity;
    double spin;
  };

  /// For each of the plan's members and joints.
  std::vector<Motion> motions;
  std::vector<RigidJoint> joints;
  /// Sorted, with those that began and ended within the step.
  std::vector<Touch> touches;
  /// Those of them that are new, in the order in which they were found.
  std::vector<Impact> impacts;
};

/// Builds a Box2D world, steps it and throws it away. So a step is a function of plain data alone, and a copy of that
/// data, or a saved one, goes on as the original does.
StepResult solve_step(const RigidState& state, const StepPlan& plan);

}  // namespace phame
