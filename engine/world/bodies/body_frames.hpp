#pragma once

#include "world/bodies/rigid_state.hpp"
#include "world/space/placement.hpp"

namespace phame {

/// A node's own space, split into the part that a rigid body can have, its stance, and a stretch before that. Unlike
/// one that is worked back from a matrix, its angle counts whole turns, and its stretch does not waver as it turns.
struct BodyFrame {
  /// That of a child with this pose, but for its `facing`.
  [[nodiscard]] BodyFrame child(const Pose& pose, const Slot* look, const Box& child_box) const;
  [[nodiscard]] Stance stance_of(const Pose& pose, const Slot* look) const;
  /// The position and rotation that give a child this stance.
  [[nodiscard]] Pose pose_for(const Stance& wanted, const Slot* look) const;

  /// An uneven stretch shears what turns within it.
  [[nodiscard]] bool is_even() const;
  /// -1 if it is mirrored, which turns its children the other way.
  [[nodiscard]] double sense() const { return stretch.determinant() < 0 ? -1 : 1; }
  [[nodiscard]] Vec2 vector_to_stage(Vec2 vector) const { return turned(stretch.apply_to_vector(vector), facing); }
  [[nodiscard]] Vec2 vector_to_local(Vec2 vector) const {
    return Affine{stretch.x_axis, stretch.y_axis}.undo(turned_back(vector, facing));
  }

  Stance stance;
  Vec2 facing{1, 0};
  Affine stretch;
  Box box;
  /// The nearest dynamic body among the node and its ancestors.
  NodeId carrier = 0;
};

}  // namespace phame
