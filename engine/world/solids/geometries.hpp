#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <unordered_map>

#include "assets/meshes/mesh.hpp"
#include "base/slot.hpp"

namespace phame {

struct Assets;
class Heap;

/// The triangles that values of the type `geometry` stand for.
///
/// Such a value is a shape's number, the number of a mesh that was known at load, or a list on the heap that holds a
/// digest and then the author's four lists. So the game's state is plain values, and all that is kept here can be made
/// again from them.
class Geometries {
 public:
  Geometries(const Heap& heap, const Assets& assets) : heap_(&heap), assets_(&assets) {}

  /// From `positions`, `normals`, `uvs` and `indices`. Throws a `RunError` if they make no triangles.
  Slot make(Heap& heap, std::span<const Slot, 4> lists);
  /// `segments` matters only to a shape. The reference is good until the next `make` or `tidy`.
  [[nodiscard]] const std::shared_ptr<const Mesh>& mesh(Slot geometry, int segments) const;
  /// Without making a shape's triangles.
  [[nodiscard]] Bounds bounds(Slot geometry) const;
  /// Lets go of meshes that are no longer asked for, once they are many.
  void tidy();

 private:
  struct Kept {
    std::shared_ptr<const Mesh> mesh;
    bool used = true;
  };
  static constexpr std::size_t spare_bytes = 16U << 20U;

  const std::shared_ptr<const Mesh>& keep(std::int64_t key, Mesh mesh) const;

  const Heap* heap_;
  const Assets* assets_;
  /// By digest, or for a shape by a negative number. Only `limits::made_mesh_bytes` depends on what is here.
  mutable std::unordered_map<std::int64_t, Kept> kept_;
  mutable std::size_t bytes_ = 0;
  std::size_t tidy_at_ = spare_bytes;
};

}  // namespace phame
