#pragma once

#include <span>

#include "world/bodies/body_tree.hpp"
#include "world/bodies/solver.hpp"

namespace phame {

class Tilemaps;

void wake_disturbed(RigidState& state, BodyTree& tree, std::span<const Box> disturbed);

/// Moves the bodies that are awake, and wakes and lulls them. Only those, and what they may reach, are given to the
/// solver. The result's touches are all that there now are; the state's are left for the caller to replace.
StepResult step_bodies(RigidState& state, BodyTree& tree, const Tilemaps& tilemaps, double seconds);

}  // namespace phame
