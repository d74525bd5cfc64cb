#pragma once

#include <vector>

#include "assets/models/model.hpp"

namespace phame {

/// Where all of a model's parts are, and how far its morph targets apply.
struct ModelPose {
  std::vector<PartPose> parts;
  std::vector<double> weights;

  void rest(const Model& model);
  /// Sets what the animation moves to how it is after `time` seconds, and leaves all else.
  void play(const Model& model, const ModelAnimation& animation, double time);
  /// Goes `share` of the way to another pose of the same model.
  void blend(const ModelPose& other, double share);
};

/// The angles about x, y and z that give this rotation as Ry·Rx·Rz.
glm::dvec3 euler_angles(const glm::dquat& rotation);

}  // namespace phame
