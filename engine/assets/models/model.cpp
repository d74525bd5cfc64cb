#include "assets/models/model.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

namespace phame {

PartPose PartPose::of(const glm::dmat4& matrix) {
  PartPose pose{.position = matrix[3]};
  glm::dmat3 axes(matrix);
  for (int axis = 0; axis < 3; ++axis) pose.scale[axis] = glm::length(axes[axis]);
  if (glm::determinant(axes) < 0) pose.scale.x = -pose.scale.x;
  for (int axis = 0; axis < 3; ++axis) {
    if (pose.scale[axis] != 0) axes[axis] /= pose.scale[axis];
  }
  // A part that is squashed flat still has two axes that say how it is turned.
  for (int axis = 0; axis < 3; ++axis) {
    if (pose.scale[axis] == 0) axes[axis] = glm::cross(axes[(axis + 1) % 3], axes[(axis + 2) % 3]);
  }
  pose.rotation = glm::normalize(glm::quat_cast(axes));
  return pose;
}

std::span<const ModelPiece> Model::pieces_of(std::uint32_t part) const {
  return std::ranges::equal_range(pieces, part, {}, &ModelPiece::part);
}

std::optional<std::uint32_t> Model::find_animation(std::string_view name) const {
  const auto found = std::ranges::find(animations, name, &ModelAnimation::name);
  if (found == animations.end()) return std::nullopt;
  return static_cast<std::uint32_t>(found - animations.begin());
}

std::vector<std::string> Model::animation_names() const {
  std::vector<std::string> names;
  names.reserve(animations.size());
  for (const ModelAnimation& animation : animations) names.push_back(animation.name);
  return names;
}

}  // namespace phame
