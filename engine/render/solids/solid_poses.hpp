#pragma once

#include <array>
#include <glm/mat4x3.hpp>

#include "render/pose_reader.hpp"
#include "world/solids/pose3d.hpp"

namespace phame {

/// An affine transform: three axes and an offset.
using Placement = glm::dmat4x3;

/// First `inner`, then `outer`.
inline Placement combined(const Placement& outer, const Placement& inner) {
  const auto turned = [&outer](const Vec3& v) { return outer[0] * v.x + outer[1] * v.y + outer[2] * v.z; };
  return {turned(inner[0]), turned(inner[1]), turned(inner[2]), turned(inner[3]) + outer[3]};
}

/// Reads 3D nodes as they are at a moment between the last two ticks, by the rules of `PoseReader`.
class SolidPoses {
 public:
  SolidPoses(const NodeStore& nodes, const PoseReader& poses);

  /// As it is now.
  static PoseHistory::PastSolid read(const NodeStore& nodes, NodeId node) {
    const Pose3d pose = read_pose3d(nodes, node);
    return {pose.position, pose.scale, {to_turn(pose.rotation.x), to_turn(pose.rotation.y), to_turn(pose.rotation.z)}};
  }

  /// From the node's space to its parent's.
  [[nodiscard]] Placement local(NodeId node) const {
    PoseHistory::PastSolid pose = read(*nodes_, node);
    if (node >= past_.size() || nodes_->snapped(node)) return placement_of(pose);
    if (nodes_->kind(node) == NodeKind::model_part) return part_between(pose, past_[node]);
    go_back(pose, past_[node]);
    return placement_of(pose);
  }
  [[nodiscard]] Placement in_scene(NodeId node) const;

 private:
  [[nodiscard]] Placement placement_of(const PoseHistory::PastSolid& pose) const {
    const Angle x = angle(pose.turn.x);
    const Angle y = angle(pose.turn.y);
    const Angle z = angle(pose.turn.z);
    const glm::dmat3 axes = rotation_matrix(Vec3(x.sine, y.sine, z.sine), Vec3(x.cosine, y.cosine, z.cosine));
    return {axes[0] * pose.scale.x, axes[1] * pose.scale.y, axes[2] * pose.scale.z, pose.position};
  }
  /// The angles that an animation gives jump where a part points straight up, though it turns smoothly.
  [[nodiscard]] Placement part_between(PoseHistory::PastSolid pose, const PoseHistory::PastSolid& past) const;

  struct Angle {
    double sine;
    double cosine;
  };
  static constexpr unsigned table_bits = 10;
  using Table = std::array<Angle, 1U << table_bits>;

  static const Table& table();
  /// From the nearest angle of the table. It is far finer than a float, at a tenth of the cost of the library's.
  [[nodiscard]] Angle angle(std::uint32_t turn) const {
    constexpr unsigned shift = 32 - table_bits;
    const std::uint32_t nearest = (turn + (1U << (shift - 1))) >> shift;
    const double rest = static_cast<std::int32_t>(turn - (nearest << shift)) * (maths::pi / 0x1p31);
    const double along = 1 - rest * rest / 2;
    const Angle& known = (*table_)[nearest];
    return {known.sine * along + known.cosine * rest, known.cosine * along - known.sine * rest};
  }
  void go_back(PoseHistory::PastSolid& pose, const PoseHistory::PastSolid& past) const;

  const NodeStore* nodes_;
  const Table* table_ = &table();
  std::span<const PoseHistory::PastSolid> past_;
  double back_;
};

}  // namespace phame
