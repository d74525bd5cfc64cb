#pragma once

#include "render/draw_list.hpp"
#include "render/models/deformed_meshes.hpp"
#include "render/solids/solid_batcher.hpp"

namespace phame {

/// Turns `model_part` nodes into surfaces and instances.
class ModelPainter {
 public:
  ModelPainter(SolidBatcher& batcher, DrawList& list) : batcher_(&batcher), list_(&list) {}

  void begin_frame() { deformed_.begin_frame(); }
  /// Call it for each scene, after the batcher's.
  void begin(const WorldView& view, const SolidPoses& poses);
  /// `placement` is the part's, from the eye.
  void paint(NodeId part, const Placement& placement);

 private:
  [[nodiscard]] MeshSurface surface_of(const MeshMaterial& material) const;
  std::uint32_t rigid_surface(const ShownPart& shown, const ModelPiece& piece);

  SolidBatcher* batcher_;
  DrawList* list_;
  const WorldView* view_ = nullptr;
  const SolidPoses* poses_ = nullptr;
  DeformedMeshes deformed_;
  /// The surfaces of this scene's primitives that are not bent.
  std::unordered_map<const Primitive*, std::uint32_t> rigid_;
  std::vector<Matrix> joints_;
};

}  // namespace phame
