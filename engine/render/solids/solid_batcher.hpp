#pragma once

#include <optional>

#include "base/hasher.hpp"
#include "render/solids/shadow_fit.hpp"

namespace phame {

/// Culls a scene's meshes, and sorts them into as few draw calls as their order allows.
///
///     batcher.begin(list, volume, shadows);
///     batcher.add(batcher.surface(surface), placement, paint, true);
///     batcher.finish(content);
class SolidBatcher {
 public:
  /// `shadows` may be null. All three must last until `finish`.
  void begin(SceneList& list, const ViewVolume& volume, ShadowFit* shadows);
  /// Equal surfaces get the same number.
  std::uint32_t surface(const MeshSurface& surface);
  /// Whether a mesh within these bounds is worth working out and adding.
  [[nodiscard]] bool may_show(const Bounds& bounds, const Placement& placement, bool casts_shadow) const;
  /// `placement` takes the mesh's vertices to where they are from the eye.
  void add(std::uint32_t surface, const Placement& placement, const Paint& paint, bool casts_shadow);
  /// Fills the list's instances and draws, and adds them and the surfaces to `content`.
  void finish(Hasher& content);

 private:
  /// A surface's opaque instances lie in this order, so that the sun and the camera each draw one run of them.
  enum Seen : std::uint8_t { by_sun, by_both, by_camera, ways_seen };

  struct Group {
    std::uint64_t digest = 0;
    Vec3 centre{0};
    Vec3 half{0};
    /// Nothing tells how far an author's `displace` moves it.
    bool is_unbounded = false;
    /// Of those whose translucent fragments are drawn apart.
    std::uint32_t fringed = 0;
    float farthest = 0;
  };
  struct Blended {
    /// The farthest come first.
    float order;
    float depth;
    std::uint32_t staged;
    std::uint32_t surface;
    SolidDraw::Part part;
    bool mirrored;
  };

  static std::uint32_t bucket(std::uint32_t surface, bool mirrored, Seen seen) {
    return 1 + (2 * surface + (mirrored ? 1 : 0)) * ways_seen + seen;
  }
  std::uint32_t& table_entry(std::uint64_t digest);
  void list_opaque();
  void list_blended();

  SceneList* list_ = nullptr;
  const ViewVolume* volume_ = nullptr;
  ShadowFit* shadows_ = nullptr;
  std::vector<Group> groups_;
  /// Open addressing, from a digest to a surface's number + 1.
  std::vector<std::uint32_t> table_;
  /// In the order added, each with its bucket. Bucket 0 is for those that are only blended.
  std::vector<SolidInstance> staged_;
  std::vector<std::uint32_t> buckets_;
  /// By bucket: its size, and then where its next instance goes.
  std::vector<std::uint32_t> places_;
  std::vector<Blended> blended_;
};

}  // namespace phame
