#include "render/solids/solid_poses.hpp"

namespace phame {

SolidPoses::SolidPoses(const NodeStore& nodes, const PoseReader& poses)
    : nodes_(&nodes), past_(poses.past_solids()), back_(poses.ticks_back()) {}

const SolidPoses::Table& SolidPoses::table() {
  static const Table all = [] {
    Table made{};
    constexpr std::size_t quarter = std::tuple_size_v<Table> / 4;
    for (std::size_t i = 0; i < made.size(); ++i) {
      const double radians = static_cast<double>(i) * (maths::pi / 2 / quarter);
      // So that every quarter turn is exact.
      made[i] = i < quarter ? Angle{maths::sin(radians), maths::cos(radians)}
                            : Angle{made[i - quarter].cosine, -made[i - quarter].sine};
    }
    return made;
  }();
  return all;
}

Placement SolidPoses::in_scene(NodeId node) const {
  return is_3d(nodes_->kind(node)) ? combined(in_scene(nodes_->parent(node)), local(node)) : Placement(1);
}

void SolidPoses::go_back(PoseHistory::PastSolid& pose, const PoseHistory::PastSolid& past) const {
  pose.position += (past.position - pose.position) * back_;
  for (int axis = 0; axis < 3; ++axis) {
    pose.scale[axis] = scale_between(past.scale[axis], pose.scale[axis], back_);
    pose.turn[axis] = turn_between(past.turn[axis], pose.turn[axis], back_);
  }
}

}  // namespace phame
