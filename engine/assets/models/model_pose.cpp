#include "assets/models/model_pose.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/quaternion.hpp>

#include "base/maths.hpp"

namespace phame {
namespace {

/// The short way round, at a steady rate. GLM's own uses the system's sine.
glm::dquat turn_towards(const glm::dquat& from, const glm::dquat& to, double share) {
  const double cosine = glm::dot(from, to);
  double stays = 1 - share;
  // Over so small an angle a straight line is as good, and most keys are that close.
  if (std::abs(cosine) < 0.9999) {
    const double angle = maths::acos(std::abs(cosine));
    stays = maths::sin(stays * angle);
    share = maths::sin(share * angle);
  }
  return glm::normalize(from * stays + to * (cosine < 0 ? -share : share));
}

/// A track at one time.
class TrackSample {
 public:
  TrackSample(const Track& track, std::size_t width, double time) : track_(track), width_(width) {
    const auto later =
        static_cast<std::size_t>(std::ranges::upper_bound(track.times, static_cast<float>(time)) - track.times.begin());
    before_ = after_ = later > 0 ? later - 1 : 0;
    if (later == 0 || later == track.times.size() || track.curve == Track::Curve::step) return;
    after_ = later;
    seconds_ = static_cast<double>(track.times[after_]) - track.times[before_];
    share_ = std::clamp((time - track.times[before_]) / seconds_, 0.0, 1.0);
  }

  [[nodiscard]] double number(std::size_t i) const {
    if (track_.curve != Track::Curve::cubic) return at(before_, i) + (at(after_, i) - at(before_, i)) * share_;
    const double t = share_;
    const double rise = t * t * (3 - 2 * t);
    const double leaving = at(before_ * 3 + 2, i) * (1 - t);
    const double arriving = at(after_ * 3, i) * t;
    return at(before_ * 3 + 1, i) * (1 - rise) + at(after_ * 3 + 1, i) * rise +
           (leaving - arriving) * t * (1 - t) * seconds_;
  }

  [[nodiscard]] glm::dvec3 vector() const { return {number(0), number(1), number(2)}; }

  [[nodiscard]] glm::dquat rotation() const {
    if (track_.curve == Track::Curve::cubic) return glm::normalize(glm::dquat(number(3), vector()));
    const auto key = [this](std::size_t k) {
      return glm::normalize(glm::dquat(at(k, 3), at(k, 0), at(k, 1), at(k, 2)));
    };
    return share_ == 0 ? key(before_) : turn_towards(key(before_), key(after_), share_);
  }

 private:
  [[nodiscard]] double at(std::size_t value, std::size_t i) const { return track_.values[value * width_ + i]; }

  const Track& track_;
  std::size_t width_;
  std::size_t before_ = 0;
  std::size_t after_ = 0;
  double seconds_ = 0;
  double share_ = 0;
};

}  // namespace

void ModelPose::rest(const Model& model) {
  parts.resize(model.parts.size());
  std::ranges::transform(model.parts, parts.begin(), &ModelPart::rest);
  weights = model.weights;
}

void ModelPose::play(const Model& model, const ModelAnimation& animation, double time) {
  for (const Track& track : animation.tracks) {
    PartPose& pose = parts[track.part];
    switch (track.target) {
      case Track::Target::position: pose.position = TrackSample(track, 3, time).vector(); break;
      case Track::Target::rotation: pose.rotation = TrackSample(track, 4, time).rotation(); break;
      case Track::Target::scale: pose.scale = TrackSample(track, 3, time).vector(); break;
      case Track::Target::weights: {
        const ModelPart& part = model.parts[track.part];
        const TrackSample sample(track, part.weight_count, time);
        for (std::size_t i = 0; i < part.weight_count; ++i) weights[part.first_weight + i] = sample.number(i);
      }
    }
  }
}

void ModelPose::blend(const ModelPose& other, double share) {
  for (std::size_t i = 0; i < parts.size(); ++i) {
    PartPose& pose = parts[i];
    pose.position += (other.parts[i].position - pose.position) * share;
    pose.rotation = turn_towards(pose.rotation, other.parts[i].rotation, share);
    pose.scale += (other.parts[i].scale - pose.scale) * share;
  }
  for (std::size_t i = 0; i < weights.size(); ++i) weights[i] += (other.weights[i] - weights[i]) * share;
}

glm::dvec3 euler_angles(const glm::dquat& rotation) {
  const glm::dmat3 axes = glm::mat3_cast(rotation);
  // Adding 0 makes 0 of -0.
  const auto angle = [](double sine, double cosine) {
    return sine == 0 && cosine > 0 ? 0 : maths::atan2(sine + 0.0, cosine);
  };
  const double level = std::sqrt(axes[2].x * axes[2].x + axes[2].z * axes[2].z);
  const double pitch = angle(-axes[2].y, level);
  // Straight up or down, y and z turn about the same line.
  if (level < 1e-8) return {pitch, angle(-axes[0].z, axes[0].x), 0};
  // Past a quarter turn about x, the other two would each be half a turn.
  const double side = axes[2].z < 0 && axes[1].y < 0 ? -1 : 1;
  return {side > 0 ? pitch : angle(-axes[2].y, -level), angle(side * axes[2].x, side * axes[2].z),
          angle(side * axes[0].y, side * axes[1].y)};
}

}  // namespace phame
