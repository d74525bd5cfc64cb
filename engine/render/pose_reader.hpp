#pragma once

#include <span>

#include "render/pose_history.hpp"
#include "render/styles.hpp"
#include "world/world_view.hpp"

namespace phame {

struct DrawnPose {
  Vec2 position;
  Vec2 scale;
  std::uint32_t turn;
  /// From 0 to 1.
  double alpha;
};

inline double scale_between(double past, double now, double back) {
  return past * now < 0 ? now : now + (past - now) * back;
}
inline std::uint32_t turn_between(std::uint32_t past, std::uint32_t now, double back) {
  return now + static_cast<std::int32_t>(static_cast<std::int32_t>(past - now) * back);
}

/// Reads nodes as they are at a moment between the last two ticks. Angles turn the short way, and a scale that changes
/// sign does so at once: both are how a node turns to face the other way.
class PoseReader {
 public:
  explicit PoseReader(const WorldView& view, const PoseHistory* history = nullptr, double blend = 1);

  [[nodiscard]] bool interpolates() const { return !past_.empty(); }
  /// From 0, the tick before the last, to 1, the last.
  [[nodiscard]] double blend() const { return interpolates() ? 1 - back_ : 1; }

  [[nodiscard]] double ticks_back() const { return interpolates() ? back_ : 0; }
  [[nodiscard]] std::span<const PoseHistory::PastSolid> past_solids() const {
    return interpolates() ? history_->solids() : std::span<const PoseHistory::PastSolid>();
  }

  /// A loop over many nodes asks `interpolates` once, and passes it here.
  template <bool interpolated>
  [[nodiscard]] Vec2 position(NodeId node) const {
    const Vec2 now{x_[node].number, y_[node].number};
    return interpolated && has_past(node) ? now + (past_[node].position - now) * back_ : now;
  }
  template <bool interpolated>
  [[nodiscard]] DrawnPose read(NodeId node) const {
    DrawnPose pose{position<interpolated>(node),
                   {scale_x_[node].number, scale_y_[node].number},
                   to_turn(rotation_[node].number),
                   unit(alpha_[node].number)};
    if (interpolated && has_past(node)) {
      const PoseHistory::PastNode& past = past_[node];
      pose.scale = {scale_between(past.scale.x, pose.scale.x, back_), scale_between(past.scale.y, pose.scale.y, back_)};
      pose.turn = turn_between(past.turn, pose.turn, back_);
      pose.alpha += (past.alpha - pose.alpha) * back_;
    }
    return pose;
  }

  /// For the rules of placement, which take radians.
  [[nodiscard]] Pose placement(NodeId node, const DrawnPose& pose) const;
  /// With its shake.
  [[nodiscard]] CameraPose camera(NodeId node) const;

 private:
  [[nodiscard]] bool has_past(NodeId node) const { return node < past_.size() && !nodes_->snapped(node); }

  const NodeStore* nodes_;
  const Cameras* cameras_;
  const PoseHistory* history_;
  const Slot* x_;
  const Slot* y_;
  const Slot* rotation_;
  const Slot* scale_x_;
  const Slot* scale_y_;
  const Slot* alpha_;
  /// How far back towards the tick before, from 0 to 1.
  double back_;
  std::span<const PoseHistory::PastNode> past_;
};

}  // namespace phame
