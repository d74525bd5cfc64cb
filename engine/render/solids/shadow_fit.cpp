#include "render/solids/shadow_fit.hpp"

#include <glm/matrix.hpp>

namespace phame {
namespace {

/// In texels: room for the blur, the lift along the normal, and snapping.
constexpr double shadow_margin = 8;
constexpr double blurred_texels = 5;
constexpr unsigned least_shadow_side = 128;

}  // namespace

ShadowFit::ShadowFit(const ViewVolume& volume, const Vec3& direction, double distance)
    : distance_(std::min(distance, 2 * volume.lens().far)) {
  const Vec3 across = direction_or(glm::cross(direction, Vec3(0, 1, 0)), {1, 0, 0});
  axes_ = {across, glm::cross(direction, across), direction};
  eye_ = volume.lens().eye * axes_;
  seen_.include(Vec3(0));
  for (const double x : {-1, 1}) {
    for (const double y : {-1, 1}) seen_.include(volume.rays() * Vec3(x, y, 1) * distance_ * axes_);
  }
}

bool ShadowFit::add(const SlantedBox& box, bool casts, bool receives) {
  const Vec3 centre = box[3] * axes_;
  const Vec3 reach(reach_along(box, axes_[0]), reach_along(box, axes_[1]), reach_along(box, axes_[2]));
  const Bounds around{centre - reach, centre + reach};
  // However far towards the sun it lies, it may shade what is seen.
  const bool matters = around.min.x <= seen_.max.x && around.max.x >= seen_.min.x && around.min.y <= seen_.max.y &&
                       around.max.y >= seen_.min.y && around.min.z <= seen_.max.z;
  if (!matters) return false;
  if (receives) receivers_.include(around);
  if (casts) casters_.include(around);
  return casts;
}

void ShadowFit::finish(unsigned largest_side, double softness, SceneList& list) const {
  const Vec3 low = glm::max(glm::max(casters_.min, receivers_.min), seen_.min);
  const Vec3 high = glm::min(glm::min(casters_.max, receivers_.max), seen_.max);
  if (!(low.x < high.x && low.y < high.y)) return;

  // Softer shadows take larger texels, and so a smaller map.
  const double extent = std::max(high.x - low.x, high.y - low.y);
  const auto texel_for = [extent](unsigned side) { return extent / (side - 2 * shadow_margin); };
  // Texels keep their size and their places in the scene while the camera moves, so that edges do not crawl.
  const auto stepped = [](double size) { return std::exp2(std::ceil(std::log2(size) * 4) / 4); };
  const double texel = std::max(stepped(texel_for(largest_side)),
                                std::fmin(softness / blurred_texels, stepped(texel_for(least_shadow_side))));
  unsigned side = least_shadow_side;
  while (side < largest_side && texel_for(side) > texel) side *= 2;
  const Vec3 middle = glm::round(((low + high) / 2.0 + eye_) / texel) * texel - eye_;
  const double half = texel * side / 2;
  const double nearest = casters_.min.z - texel * shadow_margin;
  const double half_depth = (std::max(high.z, nearest) - nearest) / 2 + texel * shadow_margin;

  const auto row = [this](int axis, double centre, double reach) { return glm::dvec4(axes_[axis], -centre) / reach; };
  list.values.to_shadow = glm::transpose(glm::dmat4(row(0, middle.x, half), row(1, middle.y, half),
                                                    row(2, nearest + half_depth, half_depth), {0, 0, 0, 1}));
  list.values.shadow = {texel, 1.0 / side, distance_, texel * half / (2 * half_depth)};
  list.shadow_side = static_cast<int>(side);
}

}  // namespace phame
