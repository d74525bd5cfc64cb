#pragma once

#include "world/solids/pose3d.hpp"

namespace phame {

/// How a `scene3d` is seen. Whatever its camera's properties hold, the numbers here can be drawn with.
struct Lens {
  /// That of a scene without a camera.
  Lens();
  /// `transform` is the camera's in its scene. Its scale plays no part.
  Lens(const Slot* camera_look, const Matrix& transform);

  /// Through a point of the picture, from (0, 0) at its top left to (1, 1). It goes one unit forward.
  [[nodiscard]] Vec3 direction(Vec2 fraction, double aspect) const;
  /// A point of the scene, to the right of, above and in front of the eye.
  [[nodiscard]] Vec3 seen(const Vec3& point) const;
  /// Undoes `direction`, for a point in front of the eye.
  [[nodiscard]] Vec2 fraction(const Vec3& point, double aspect) const;

  Vec3 eye{0};
  Vec3 right{1, 0, 0};
  Vec3 up{0, 1, 0};
  Vec3 forward{0, 0, -1};
  /// Half the height of what is seen one unit ahead.
  double slope = 1;
  double near = 1;
  double far = 2;
};

}  // namespace phame
