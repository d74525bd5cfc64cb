#pragma once

#include <vector>

#include "assets/models/model_pose.hpp"
#include "base/hasher.hpp"
#include "world/models/model_instances.hpp"

namespace phame {

class Archive;
struct World;

/// Gives each `model` node its parts, which are nodes, and moves them as its animations say.
class Models {
 public:
  explicit Models(World& world) : world_(world) {}

  /// For a model that has just been made, or a part that a stored state holds.
  void add(NodeId node);
  /// For a new model, which has only its constant values.
  void give_parts(NodeId node);
  /// Once it has all its initial values.
  void start(NodeId node);
  /// Follows a write to a slot of its look. It may move the arena.
  void note_written(NodeId node, std::uint32_t offset);

  /// Phase 2.
  void advance();
  /// Phase 6, before ids are freed.
  void forget_removed();
  void hash(NodeId node, Hasher& hasher) const;
  /// For a model or a part.
  void describe(NodeId node, Archive& archive);

 private:
  void describe_layers(ModelInstance& instance, Archive& archive) const;
  [[nodiscard]] const Model& model_of(const ModelInstance& instance) const;
  void make_parts(NodeId node, ModelInstance& instance);
  const std::vector<NodeSeed>& seeds_of(std::uint32_t asset);
  void change_model(NodeId node, ModelInstance& instance);
  /// Throws if the model has no animation of the name that the node gives.
  [[nodiscard]] std::uint32_t named_animation(NodeId node, const ModelInstance& instance) const;
  void change_animation(NodeId node, ModelInstance& instance);
  void advance(NodeId node, ModelInstance& instance, double seconds);
  void pose(NodeId node, ModelInstance& instance);
  void write(const Track& track, ModelInstance& instance);

  World& world_;
  /// Oldest first.
  std::vector<NodeId> on_stage_;
  /// By asset and part. A part's instances share their look.
  std::vector<std::vector<NodeSeed>> seeds_;
  // Only kept for their memory.
  ModelPose pose_;
  ModelPose layer_pose_;
};

}  // namespace phame
