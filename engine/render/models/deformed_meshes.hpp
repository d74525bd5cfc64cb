#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "assets/models/deformation.hpp"
#include "render/draw_list.hpp"

namespace phame {

/// Primitives as their skins and morphs bend them. Equal poses in one frame share a mesh, and so a draw call, and one
/// that has not changed since the last frame is not worked out again.
class DeformedMeshes {
 public:
  struct Bent {
    std::shared_ptr<Mesh> mesh;
    /// Of the pose that it is in. The mesh is used again for other poses, but its indices stay as they are.
    std::uint64_t pose = 0;
  };

  /// Lets go of those that the last frame did not use.
  void begin_frame();
  /// The mesh stays as it is until the next frame. `list` counts the cost.
  Bent bend(const Primitive& primitive, const Deformation& deformation, DrawList& list);

 private:
  struct Copies {
    std::vector<Bent> all;
    /// The first so many belong to this frame.
    std::size_t used = 0;
  };

  std::unordered_map<const Primitive*, Copies> copies_;
  /// From this frame's poses to their places among the copies.
  std::unordered_map<std::uint64_t, std::size_t> places_;
};

}  // namespace phame
