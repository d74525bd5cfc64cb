#pragma once

#include <array>

#include "render/solids/solid_poses.hpp"
#include "world/solids/lens.hpp"
#include "world/space/box.hpp"

namespace phame {

/// A box that may be turned and sheared: its three half axes, and its centre from the eye.
using SlantedBox = Placement;

/// How far a box reaches from its centre along a direction.
inline double reach_along(const SlantedBox& box, const Vec3& direction) {
  return std::abs(glm::dot(box[0], direction)) + std::abs(glm::dot(box[1], direction)) +
         std::abs(glm::dot(box[2], direction));
}

/// The part of a scene that one picture shows. Points count from the eye.
class ViewVolume {
 public:
  ViewVolume() = default;
  /// `part` is in fractions of the whole picture, whose width over its height is `aspect`.
  ViewVolume(const Lens& lens, double aspect, const Box& part);

  [[nodiscard]] const Lens& lens() const { return lens_; }
  [[nodiscard]] double depth(const Vec3& point) const { return glm::dot(point, lens_.forward); }
  /// It may be true of a box that just misses a corner. It is false of one that is not finite.
  [[nodiscard]] bool touches(const SlantedBox& box) const {
    for (const Side& side : sides_) {
      const double inside = glm::dot(side.inwards, box[3]) + side.offset;
      if (!(inside >= 0) && !(inside + reach_along(box, side.inwards) >= 0)) return false;
    }
    return true;
  }

  /// The top of the picture is at a y of -1, as a `Framebuffer` has it.
  [[nodiscard]] glm::dmat4 to_clip() const;
  /// Takes a point of clip space, with a z of 1, to what is seen there one unit ahead.
  [[nodiscard]] const glm::dmat3& rays() const { return rays_; }

 private:
  struct Side {
    Vec3 inwards{0};
    double offset = 0;
  };

  Lens lens_;
  glm::dmat3 rays_{1};
  std::array<Side, 6> sides_;
};

}  // namespace phame
