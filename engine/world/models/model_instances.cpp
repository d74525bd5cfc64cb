#include "world/models/model_instances.hpp"

#include <algorithm>
#include <glm/matrix.hpp>

#include "assets/assets.hpp"

namespace phame {
namespace {

Matrix through_ancestors(const NodeStore& nodes, NodeId node, const ModelInstances::LocalTransform& local) {
  return is_3d(nodes.kind(node)) ? through_ancestors(nodes, nodes.parent(node), local) * local(node) : Matrix(1);
}

/// What is squashed flat cannot be undone, and shows nothing anyway.
Matrix undoing(const Matrix& transform) {
  return std::isnormal(glm::determinant(transform)) ? glm::inverse(transform) : Matrix(1);
}

}  // namespace

void ModelInstances::link(NodeId part, NodeId owner, std::uint32_t index) {
  if (part >= links_.size()) links_.resize(nodes_->end());
  links_[part] = {owner, index};
}

std::span<const NodeId> ModelInstances::needed_by(NodeId node) const {
  return nodes_->kind(node) == NodeKind::model ? std::span(of(node).parts) : std::span(&links_[node].owner, 1);
}

std::span<const NodeId> ModelInstances::bent_together(NodeId node) const {
  if (nodes_->kind(node) != NodeKind::model_part || links_[node].owner == 0) return {};
  const ModelInstance& instance = of(links_[node].owner);
  return assets_->model(instance.asset).model->skins.empty() ? std::span<const NodeId>() : instance.parts;
}

ShownPart ModelInstances::shown(NodeId part) const {
  const auto [owner, index] = links_[part];
  if (owner == 0) return {};
  const ModelInstance& instance = of(owner);
  const std::shared_ptr<const Model>& model = assets_->model(instance.asset).model;
  const ModelPart& listed = model->parts[index];
  return {owner, &model, model->pieces_of(index),
          std::span(instance.weights).subspan(listed.first_weight, listed.weight_count)};
}

void ModelInstances::place_joints(NodeId part, const LocalTransform& local, std::vector<Matrix>& joints) const {
  joints.clear();
  const ShownPart own = shown(part);
  const auto skinned =
      std::ranges::find_if(own.pieces, [](const ModelPiece& piece) { return piece.skin != ModelPart::none; });
  if (skinned == own.pieces.end()) return;
  const Model& model = **own.model;
  const std::vector<NodeId>& parts = of(own.owner).parts;
  nodes_->effort().add(parts.size() * 2 * Effort::placing_3d);
  in_model_.resize(parts.size());
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const std::uint32_t above = model.parts[i].parent;
    const NodeId parent = nodes_->parent(parts[i]);
    if (parent == own.owner) {
      in_model_[i] = local(parts[i]);
    } else if (above != ModelPart::none && parent == parts[above]) {
      in_model_[i] = in_model_[above] * local(parts[i]);
    } else {
      in_model_[i] =
          undoing(through_ancestors(*nodes_, own.owner, local)) * through_ancestors(*nodes_, parts[i], local);
    }
  }
  const Skin& skin = model.skins[skinned->skin];
  const Matrix to_part = undoing(in_model_[skinned->part]);
  for (std::size_t i = 0; i < skin.joints.size(); ++i) {
    joints.push_back(to_part * in_model_[skin.joints[i]] * skin.inverse_binds[i]);
  }
}

void ModelInstances::place_joints(NodeId part, std::vector<Matrix>& joints) const {
  place_joints(part, [this](NodeId node) { return local_transform(read_pose3d(*nodes_, node)); }, joints);
}

Bounds ModelInstances::bounds(NodeId part, const Matrix& to_scene) const {
  const ShownPart own = shown(part);
  Bounds all;
  if (own.pieces.empty()) return all;
  place_joints(part, joints_);
  for (Matrix& joint : joints_) joint = to_scene * joint;
  for (const ModelPiece& piece : own.pieces) {
    const Bounds box = own.deformation(piece, joints_).bounds(own.primitive(piece));
    all.include(piece.skin != ModelPart::none ? box : box.transformed(to_scene));
  }
  return all;
}

}  // namespace phame
