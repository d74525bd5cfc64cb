#include "render/pose_reader.hpp"

#include <cmath>

namespace phame {

PoseReader::PoseReader(const WorldView& view, const PoseHistory* history, double blend)
    : nodes_(&view.nodes),
      cameras_(&view.cameras),
      history_(history),
      x_(view.nodes.column(Column::x)),
      y_(view.nodes.column(Column::y)),
      rotation_(view.nodes.column(Column::rotation)),
      scale_x_(view.nodes.column(Column::scale_x)),
      scale_y_(view.nodes.column(Column::scale_y)),
      alpha_(view.nodes.column(Column::alpha)),
      back_(unit(1 - blend)) {
  if (history != nullptr && back_ > 0) past_ = history->nodes();
}

Pose PoseReader::placement(NodeId node, const DrawnPose& pose) const {
  const double now = rotation_[node].number;
  return {pose.position, now + static_cast<std::int32_t>(pose.turn - to_turn(now)) * (maths::pi / 0x1p31), pose.scale};
}

CameraPose PoseReader::camera(NodeId node) const {
  CameraPose pose = cameras_->pose(node);
  pose.look_at += cameras_->shake_offset(node);
  pose.lead = cameras_->steady_lead(node);
  if (!interpolates() || nodes_->snapped(node) || cameras_->jumped(node)) return pose;
  if (const CameraPose* past = history_->camera(node)) {
    pose.look_at += (past->look_at - pose.look_at) * back_;
    pose.lead += (past->lead - pose.lead) * back_;
    pose.zoom = scale_between(past->zoom, pose.zoom, back_);
    pose.angle += std::remainder(past->angle - pose.angle, 2 * maths::pi) * back_;
  }
  return pose;
}

}  // namespace phame
