#pragma once

#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include "assets/models/deformation.hpp"
#include "world/solids/pose3d.hpp"

namespace phame {

struct Assets;

/// What a `model` node holds besides its properties.
struct ModelInstance {
  /// An animation that plays, or the pose at rest. Each fades in over those before it.
  struct Layer {
    std::uint32_t animation = ModelPart::none;
    /// Those of the last layer are copies of the node's properties.
    double time = 0;
    bool looping = true;
    double share = 1;
    double fade_seconds = 0;
  };

  /// As a slot holds it.
  std::uint32_t asset = 0;
  /// The node of each of the asset's parts, wherever that is now.
  std::vector<NodeId> parts = {};
  std::vector<double> weights = {};
  std::vector<Layer> layers{1};
  /// It has all its initial values.
  bool started = false;
  /// Its animation does not loop, and `complete` has been sent.
  bool finished = false;
};

/// The triangles that one `model_part` shows.
struct ShownPart {
  NodeId owner = 0;
  /// Null if there are no pieces.
  const std::shared_ptr<const Model>* model = nullptr;
  std::span<const ModelPiece> pieces;
  std::span<const double> weights;

  [[nodiscard]] const Primitive& primitive(const ModelPiece& piece) const {
    return (*model)->primitives[piece.primitive];
  }
  [[nodiscard]] const MeshMaterial& material(const ModelPiece& piece) const {
    return (*model)->materials[primitive(piece).material];
  }
  /// At rest. It keeps the model alive, so that caches can tell when it has gone.
  [[nodiscard]] std::shared_ptr<const Mesh> mesh(const ModelPiece& piece) const {
    return {*model, &primitive(piece).mesh};
  }
  /// `joints` are from `ModelInstances::place_joints`.
  [[nodiscard]] Deformation deformation(const ModelPiece& piece, std::span<const Matrix> joints) const {
    return {weights, piece.skin != ModelPart::none ? joints : std::span<const Matrix>()};
  }
};

/// Which nodes are the parts of which models, and so what they show. `Models` keeps it true.
class ModelInstances {
 public:
  /// From a node's space to its parent's.
  using LocalTransform = std::function<Matrix(NodeId)>;

  ModelInstances(const NodeStore& nodes, const Assets& assets) : nodes_(&nodes), assets_(&assets) {}

  ModelInstance& add(NodeId model) { return instances_[model] = {}; }
  /// An `owner` of 0 makes it show nothing.
  void link(NodeId part, NodeId owner, std::uint32_t index);
  /// For a node that is being freed.
  void forget(NodeId node) { instances_.erase(node); }

  [[nodiscard]] ModelInstance& of(NodeId model) { return instances_.at(model); }
  [[nodiscard]] const ModelInstance& of(NodeId model) const { return instances_.at(model); }
  /// The nodes that must stay readable for as long as this model or part does.
  [[nodiscard]] std::span<const NodeId> needed_by(NodeId node) const;
  /// For a part of a model that has a skin, all of its parts: one may bend another. Else none.
  [[nodiscard]] std::span<const NodeId> bent_together(NodeId node) const;

  [[nodiscard]] ShownPart shown(NodeId part) const;
  /// Sets `joints` to those of the part's skin, if it has one, in the part's own space.
  void place_joints(NodeId part, const LocalTransform& local, std::vector<Matrix>& joints) const;
  /// By the nodes' properties as they are now.
  void place_joints(NodeId part, std::vector<Matrix>& joints) const;
  /// In the scene, around the part's own triangles.
  [[nodiscard]] Bounds bounds(NodeId part, const Matrix& to_scene) const;

 private:
  struct Link {
    NodeId owner = 0;
    std::uint32_t index = 0;
  };

  const NodeStore* nodes_;
  const Assets* assets_;
  std::unordered_map<NodeId, ModelInstance> instances_;
  /// By node.
  std::vector<Link> links_;
  // Only kept for their memory.
  mutable std::vector<Matrix> in_model_;
  mutable std::vector<Matrix> joints_;
};

}  // namespace phame
