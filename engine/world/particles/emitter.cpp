#include "world/particles/emitter.hpp"

#include <algorithm>
#include <cmath>

#include "base/hasher.hpp"
#include "world/run_error.hpp"
#include "world/saving/archive.hpp"

namespace phame {
namespace {

/// How far, in pixels, an emitter may be from the origin of its particles.
constexpr double origin_reach = 1024;
/// Keeps a sum of fractions such as 1/60 from falling just short of a whole particle.
constexpr double rounding_slack = 1e-6;
/// These keep the arithmetic finite.
constexpr double shortest_life = 1e-6;
constexpr double longest_life = 1e8;
constexpr double most_due = 1e15;

template <typename Value>
Value blend(Value from, Value to, double part) {
  return from + (to - from) * part;
}

Affine blend(const Affine& from, const Affine& to, double part) {
  return {blend(from.x_axis, to.x_axis, part), blend(from.y_axis, to.y_axis, part),
          blend(from.offset, to.offset, part)};
}

double mean_scale(const Affine& transform) { return std::sqrt(std::abs(transform.determinant())); }

Affine inverse(const Affine& transform) {
  const Affine axes{transform.x_axis, transform.y_axis};
  return {axes.undo({1, 0}), axes.undo({0, 1}), transform.undo({0, 0})};
}

/// The unit vector at an angle of at most pi either way, to 1e-5: the series for half the angle, doubled.
Vec2 rough_direction(double angle) {
  const double half = angle / 2;
  const double square = half * half;
  const double sine =
      half * (1 + square * (-1.0 / 6 + square * (1.0 / 120 + square * (-1.0 / 5040 + square * (1.0 / 362880)))));
  const double cosine =
      1 + square * (-1.0 / 2 +
                    square * (1.0 / 24 + square * (-1.0 / 720 + square * (1.0 / 40320 + square * (-1.0 / 3628800)))));
  return {cosine * cosine - sine * sine, 2 * sine * cosine};
}

/// Makes the particles of one burst or tick.
class Nozzle {
 public:
  Nozzle(const EmitterSettings& settings, Vec2 origin, double clock)
      : settings_(&settings),
        origin_(origin),
        clock_(clock),
        spread_(std::min(std::abs(settings.spread), 2 * maths::pi)) {
    const Vec2 ahead{maths::cos(settings.direction), maths::sin(settings.direction)};
    aim_ = {ahead, {-ahead.y, ahead.x}};
  }

  /// One that left `place` some seconds ago. Three parts of one draw give its angle, speed and lifetime.
  [[nodiscard]] Particle make(Random& random, Affine place, double age) const {
    const std::uint64_t chance = random.next();
    if (const Box& area = settings_->area; area.min != area.max) {
      place.offset = place.apply(area.min + area.size() * Vec2{random.unit(), random.unit()});
    }
    const auto unit = [chance](unsigned part) {
      constexpr unsigned bits = 21;
      return (static_cast<int>(chance >> (part * bits) & ((1U << bits) - 1)) + 0.5) / (1U << bits);
    };
    const Vec2 heading = aim_.apply_to_vector(rough_direction((unit(0) - 0.5) * spread_));
    const Vec2 velocity = place.apply_to_vector(heading) * blend(settings_->speed.x, settings_->speed.y, unit(1));
    const double lifetime = blend(settings_->lifetime.x, settings_->lifetime.y, unit(2));
    const double scale = mean_scale(place);
    const Fall fall(settings_->gravity * scale, age);
    return {.position = glm::vec2(place.offset - origin_ + velocity * age) + fall.distance,
            .velocity = glm::vec2(velocity) + fall.velocity,
            .scale = static_cast<float>(scale),
            .pace = static_cast<float>(1 / std::clamp(lifetime, shortest_life, longest_life)),
            .birth = clock_ - age};
  }

 private:
  const EmitterSettings* settings_;
  Vec2 origin_;
  double clock_;
  double spread_;
  Affine aim_;
};

void hash_vec2(Hasher& hasher, Vec2 vector) {
  hasher.add(vector.x);
  hasher.add(vector.y);
}

}  // namespace

std::size_t Emitter::advance(const EmitterSettings& settings, const Affine& to_world, double seconds) {
  last_seconds_ = std::clamp(seconds, 0.0, longest_life);
  last_gravity_ = settings.gravity;
  const Affine place = settle_space(settings.local, to_world);
  if (last_seconds_ > 0) store_.advance(last_seconds_, settings.gravity);
  const std::size_t survivors = alive();
  return survivors + emit_steadily(settings, place, last_seconds_);
}

std::size_t Emitter::burst(const EmitterSettings& settings, const Affine& to_world, double count) {
  const Affine place = settle_space(settings.local, to_world);
  const Nozzle nozzle(settings, origin_, store_.clock());
  const std::size_t born = room_for(count, settings);
  for (std::size_t i = 0; i < born; ++i) store_.add(nozzle.make(random_, place, 0));
  return born;
}

std::size_t Emitter::emit_steadily(const EmitterSettings& settings, const Affine& place, double seconds) {
  const bool flows = settings.emitting && settings.rate > 0;
  const Affine from = trail_from_.value_or(place);
  trail_from_ = flows ? std::optional(place) : std::nullopt;

  const double asked = flows ? std::min(settings.rate * seconds, most_due) : 0;
  const double until_first = 1 - owed_;
  const double due = asked > 0 ? std::floor(owed_ + asked + rounding_slack) : 0;
  owed_ += asked - due;
  const std::size_t count = room_for(due, settings);
  if (count == 0) return 0;

  // With room for only some, those are spread over the whole tick.
  const double stride = due / static_cast<double>(count);
  const Nozzle nozzle(settings, origin_, store_.clock());
  for (std::size_t i = 0; i < count; ++i) {
    const double moment = std::min((until_first + static_cast<double>(i) * stride) / asked, 1.0);
    store_.add(nozzle.make(random_, blend(from, place, moment), (1 - moment) * seconds));
  }
  return count;
}

std::size_t Emitter::room_for(double wanted, const EmitterSettings& settings) const {
  const double count = std::min(wanted, settings.capacity - static_cast<double>(alive()));
  if (count >= static_cast<double>(limits::particles.most + 1)) fail_limit(limits::particles);
  return count > 0 ? static_cast<std::size_t>(count) : 0;
}

Affine Emitter::settle_space(bool local, const Affine& to_world) {
  const Affine place = local ? Affine{} : to_world;
  const Vec2 strayed = place.offset - origin_;
  if (local != local_) {
    carry(local ? inverse(to_world) : to_world, place.offset);
    local_ = local;
    snap();
  } else if (std::max(std::abs(strayed.x), std::abs(strayed.y)) > origin_reach) {
    carry({}, place.offset);
  }
  return place;
}

void Emitter::carry(const Affine& change, Vec2 origin) {
  const Affine between_origins{change.x_axis, change.y_axis, change.apply(origin_) - origin};
  const auto scale = static_cast<float>(mean_scale(change));
  store_.edit_each([&](Particle& particle) {
    particle.position = between_origins.apply(Vec2(particle.position));
    particle.velocity = change.apply_to_vector(particle.velocity);
    particle.scale *= scale;
  });
  origin_ = origin;
}

void Emitter::hash(Hasher& hasher) const {
  for (const std::uint64_t word : random_.state()) hasher.add(word);
  hasher.add(owed_);
  hasher.add(std::uint64_t{alive()} * 4 + (local_ ? 2 : 0) + (trail_from_ ? 1 : 0));
  if (trail_from_) {
    for (const Vec2 part : {trail_from_->x_axis, trail_from_->y_axis, trail_from_->offset}) hash_vec2(hasher, part);
  }
  store_.for_each([&](const Particle& particle) {
    hash_vec2(hasher, origin_ + Vec2(particle.position));
    hash_vec2(hasher, particle.velocity);
    hash_vec2(hasher, {particle.scale, particle.pace});
    hasher.add(store_.clock() - particle.birth);
  });
}

void Emitter::describe(Archive& archive) {
  archive.chance("chance", random_);
  archive.vec2("origin", origin_);
  archive.flag("is_local", local_);
  archive.number("owed", owed_, -1, 2);
  archive.maybe("trail_from", trail_from_, [](Archive& part, Affine& from) {
    part.vec2("x_axis", from.x_axis);
    part.vec2("y_axis", from.y_axis);
    part.vec2("offset", from.offset);
  });
  store_.describe(archive);
}

}  // namespace phame
