#include "render/pose_history.hpp"

#include <algorithm>

#include "render/solids/solid_poses.hpp"

namespace phame {

void PoseHistory::capture(const WorldView& view) {
  const PoseReader now(view);
  nodes_.resize(view.nodes.end());
  solids_.resize(view.nodes.has_3d() ? nodes_.size() : 0);
  cameras_.clear();
  for (NodeId node = 0; node < nodes_.size(); ++node) {
    if (is_3d(view.nodes.kind(node))) {
      solids_[node] = SolidPoses::read(view.nodes, node);
      continue;
    }
    const DrawnPose pose = now.read<false>(node);
    nodes_[node] = {pose.position, pose.scale, pose.turn, static_cast<float>(pose.alpha)};
    if (view.nodes.kind(node) == NodeKind::camera && view.nodes.on_stage(node))
      cameras_.push_back({node, now.camera(node)});
  }
}

const CameraPose* PoseHistory::camera(NodeId node) const {
  const auto found = std::ranges::lower_bound(cameras_, node, {}, &PastCamera::node);
  return found != cameras_.end() && found->node == node ? &found->pose : nullptr;
}

}  // namespace phame
