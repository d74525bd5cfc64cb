#pragma once

#include "render/solids/scene_list.hpp"
#include "render/solids/view_volume.hpp"

namespace phame {

/// Spends the shadow map's texels only where, as the sun sees it, something casts a shadow on something that is seen.
class ShadowFit {
 public:
  /// `direction` is the way that the light travels, at length 1. `distance` is above 0.
  ShadowFit(const ViewVolume& volume, const Vec3& direction, double distance);

  /// Returns whether the box must be drawn into the map.
  bool add(const SlantedBox& box, bool casts, bool receives);
  /// Sets the list's values and the size of its map, unless there is no shadow to see.
  void finish(unsigned largest_side, double softness, SceneList& list) const;

 private:
  /// The sun's space. Its z runs with the light.
  glm::dmat3 axes_{1};
  Vec3 eye_;
  double distance_;
  /// All in the sun's space. The first is around what the camera sees within the distance.
  Bounds seen_;
  Bounds casters_;
  Bounds receivers_;
};

}  // namespace phame
