#include "render/solids/solid_poses.hpp"

#include <glm/gtc/quaternion.hpp>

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

Placement SolidPoses::part_between(PoseHistory::PastSolid pose, const PoseHistory::PastSolid& past) const {
  const auto rotation = [this](const PoseHistory::PastSolid& one) {
    return glm::quat_cast(glm::dmat3(placement_of({Vec3(0), Vec3(1), one.turn})));
  };
  const auto now = pose;
  go_back(pose, past);
  if (now.turn == past.turn) return placement_of(pose);
  const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::slerp(rotation(now), rotation(past), back_)));
  return {axes[0] * pose.scale.x, axes[1] * pose.scale.y, axes[2] * pose.scale.z, pose.position};
}

void SolidPoses::go_back(PoseHistory::PastSolid& pose, const PoseHistory::PastSolid& past) const {
  pose.position += (past.position - pose.position) * back_;
  for (int axis = 0; axis < 3; ++axis) {
    pose.scale[axis] = scale_between(past.scale[axis], pose.scale[axis], back_);
    pose.turn[axis] = turn_between(past.turn[axis], pose.turn[axis], back_);
  }
}

}  // namespace phame
