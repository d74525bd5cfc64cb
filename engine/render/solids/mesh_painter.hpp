#pragma once

#include "render/look_styles.hpp"
#include "render/solids/solid_batcher.hpp"

namespace phame {

/// Turns `mesh` nodes into surfaces and instances.
class MeshPainter {
 public:
  MeshPainter(SolidBatcher& batcher, LookStyles& looks) : batcher_(&batcher), looks_(&looks) {}

  /// Call it for each scene, after the batcher's.
  void begin(const WorldView& view, const PoseReader& poses);
  /// `placement` is the node's, from the eye.
  void paint(NodeId node, const Placement& placement);

 private:
  /// A look whose surface is known. Looks that differ only in colour and size have the same.
  struct Known {
    const Slot* look = nullptr;
    std::uint32_t surface = 0;
  };

  std::uint32_t plain_surface(const Slot* look);
  /// With the shader that is in `surface_`.
  std::uint32_t make_surface(const Slot* look);
  bool has_clear_texels(std::uint32_t texture);

  SolidBatcher* batcher_;
  LookStyles* looks_;
  const WorldView* view_ = nullptr;
  const PoseReader* poses_ = nullptr;
  bool game_has_glsl_ = false;
  std::array<Known, 64> known_;
  MeshSurface surface_;
  /// By asset, once it has been looked at.
  std::vector<std::optional<bool>> clear_textures_;

  /// What came of the last look. The instances of a prefab mostly come together.
  const Slot* look_ = nullptr;
  Paint paint_;
  Fit fit_;
};

}  // namespace phame
