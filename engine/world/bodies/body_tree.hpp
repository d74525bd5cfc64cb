#pragma once

#include <memory>
#include <span>
#include <vector>

#include "world/bodies/rigid_state.hpp"

namespace phame {

/// Finds bodies by their boxes. It is a cache, on whose history no answer depends, and a copy starts empty.
class BodyTree {
 public:
  BodyTree();
  BodyTree(const BodyTree& other);
  BodyTree& operator=(const BodyTree& other);
  ~BodyTree();

  /// Call it when a body has moved or been added.
  void note_moved() { is_current_ = false; }
  /// Call it when bodies have been taken out, with the new place of each that there was.
  void renumber(std::span<const BodyIndex> places);

  /// Those that take part and overlap the box, in order.
  std::vector<BodyIndex> within(std::span<const RigidBody> bodies, const Box& box);
  /// Those that a line may meet, in order. Its ends are within a few million pixels of the stage.
  std::vector<BodyIndex> along(std::span<const RigidBody> bodies, Vec2 from, Vec2 to);

  /// Calls `visit(a, b)` for each of `some` and each of `others` whose boxes come within `reach`, in no set order. Both
  /// lists are sorted. It searches from the shorter, so that a heap on one floor costs as little as a ball among pegs.
  template <typename Visit>
  void for_near(std::span<const RigidBody> bodies, std::span<const BodyIndex> some, std::span<const BodyIndex> others,
                double reach, Visit visit) {
    constexpr std::size_t few = 16;
    const bool swapped = others.size() < some.size();
    if (swapped) std::swap(some, others);
    const auto meet = [&](BodyIndex one, BodyIndex other) { swapped ? visit(other, one) : visit(one, other); };
    for (const BodyIndex one : some) {
      const Box near = widened(bodies[one].box, reach);
      if (some.size() <= few) {
        for (const BodyIndex other : others) {
          if (near.overlaps(bodies[other].box)) meet(one, other);
        }
        continue;
      }
      for (const BodyIndex other : within(bodies, near)) {
        if (std::ranges::binary_search(others, other)) meet(one, other);
      }
    }
  }

 private:
  struct Leaves;

  Leaves& current(std::span<const RigidBody> bodies);

  std::unique_ptr<Leaves> leaves_;
  bool is_current_ = false;
};

}  // namespace phame
