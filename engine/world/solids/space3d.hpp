#pragma once

#include "world/models/model_instances.hpp"
#include "world/solids/geometries.hpp"
#include "world/solids/lens.hpp"

namespace phame {

/// Takes a geometry's vertices to the `size` of its mesh: first the scale, then the offset.
struct Fit {
  Vec3 scale{1};
  Vec3 offset{0};
};

/// Where 3D nodes lie in their scene, worked out from their properties whenever it is asked.
class Space3d {
 public:
  Space3d(const NodeStore& nodes, const Heap& heap, const Assets& assets)
      : nodes_(&nodes), geometries_(heap, assets), models_(nodes, assets) {}

  [[nodiscard]] const NodeStore& nodes() const { return *nodes_; }
  [[nodiscard]] Geometries& geometries() { return geometries_; }
  [[nodiscard]] ModelInstances& models() { return models_; }
  [[nodiscard]] const ModelInstances& models() const { return models_; }

  /// The `scene3d` that a node is in, or was last in.
  [[nodiscard]] NodeId scene_of(NodeId node) const;
  /// From the node's space to its scene's. That of the `scene3d` itself changes nothing.
  [[nodiscard]] Matrix transform(NodeId node) const;
  /// From the node's space to its scene's, by rotations alone.
  [[nodiscard]] glm::dmat3 orientation(NodeId node) const;
  [[nodiscard]] Vec3 position(NodeId node) const;
  /// The rotation with which the node, upright in its parent, faces a point of the scene.
  [[nodiscard]] Vec3 rotation_to_face(NodeId node, const Vec3& point) const;

  /// The axis-aligned box in the scene around what the node shows, else around its children, else just its pivot.
  [[nodiscard]] Bounds bounds(NodeId node) const { return bounds(node, transform(node)); }
  [[nodiscard]] Bounds bounds(NodeId node, const Matrix& to_scene) const;
  /// Whether its bounds take in its children's.
  [[nodiscard]] bool bounds_follow_children(NodeId node) const {
    return nodes_->kind(node) == NodeKind::node3d || is_of_model(nodes_->kind(node));
  }

  // These take the look of a `mesh`.
  [[nodiscard]] const std::shared_ptr<const Mesh>& mesh(const Slot* look) const;
  [[nodiscard]] Bounds mesh_bounds(const Slot* look, const Matrix& to_scene) const;
  [[nodiscard]] Fit fit(const Slot* look) const;
  /// As the properties read.
  [[nodiscard]] Vec3 size(const Slot* look) const;
  [[nodiscard]] static int segments(const Slot* look);

  /// The one that a `scene3d` is seen through: that which it names, if that is in it, else its first. 0 for none.
  [[nodiscard]] NodeId camera(NodeId scene) const;
  [[nodiscard]] Lens lens(NodeId scene) const;

 private:
  /// Empty for a node that shows nothing.
  [[nodiscard]] Bounds shown_bounds(NodeId node, const Matrix& to_scene) const;
  [[nodiscard]] NodeId first_camera(NodeId node) const;

  const NodeStore* nodes_;
  Geometries geometries_;
  ModelInstances models_;
};

}  // namespace phame
