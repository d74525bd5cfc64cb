#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace phame {

class Archive;

struct Particle {
  glm::vec2 position{0, 0};
  glm::vec2 velocity{0, 0};
  /// The emitter's at its birth. It multiplies size and gravity.
  float scale = 0;
  /// One over its lifetime.
  float pace = 1;
  /// By its store's clock. The default makes a place that is empty look long dead.
  double birth = -1e9;
};

/// Particles in columns of a fixed length, which every loop can take as whole vectors.
struct alignas(64) ParticleBlock {
  static constexpr std::size_t lanes = 32;
  /// A little under 1, so that rounding never adds a tick to a lifetime that is a whole number of them.
  static constexpr float end_of_life = 1 - 1e-6F;

  std::array<float, lanes> x, y, velocity_x, velocity_y, scale, pace;
  std::array<double, lanes> birth;

  /// 0 at birth and 1 at death.
  [[nodiscard]] float progress(std::size_t lane, double clock) const {
    return static_cast<float>(clock - birth[lane]) * pace[lane];
  }
  [[nodiscard]] bool is_alive(std::size_t lane, double clock) const { return progress(lane, clock) < end_of_life; }

  [[nodiscard]] Particle get(std::size_t lane) const {
    return {{x[lane], y[lane]}, {velocity_x[lane], velocity_y[lane]}, scale[lane], pace[lane], birth[lane]};
  }
  void set(std::size_t lane, const Particle& particle) {
    x[lane] = particle.position.x;
    y[lane] = particle.position.y;
    velocity_x[lane] = particle.velocity.x;
    velocity_y[lane] = particle.velocity.y;
    scale[lane] = particle.scale;
    pace[lane] = particle.pace;
    birth[lane] = particle.birth;
  }
};

/// How far a fall of some seconds, which may be negative, carries a particle of scale 1, and what speed it adds.
struct Fall {
  Fall(Vec2 gravity, double seconds) : distance(gravity * (seconds * seconds / 2)), velocity(gravity * seconds) {}

  glm::vec2 distance;
  glm::vec2 velocity;
};

/// One emitter's particles, oldest first. The dead lie among them until there are enough to be worth a sweep.
class ParticleStore {
 public:
  /// Moves and ages them all.
  void advance(double seconds, Vec2 gravity);
  void add(const Particle& particle) {
    const std::size_t lane = used_++ % ParticleBlock::lanes;
    if (lane == 0) add_block();
    blocks_.back().set(lane, particle);
    alive_ += blocks_.back().is_alive(lane, clock_) ? 1 : 0;
  }

  /// Calls `visit(const Particle&)` for the living.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (const ParticleBlock& block : blocks_) {
      for (std::size_t lane = 0; lane < ParticleBlock::lanes; ++lane) {
        if (block.is_alive(lane, clock_)) visit(block.get(lane));
      }
    }
  }
  /// Calls `edit(Particle&)` for every place, living or not. It must leave `pace` and `birth` alone.
  template <typename Edit>
  void edit_each(Edit edit) {
    for (ParticleBlock& block : blocks_) {
      for (std::size_t lane = 0; lane < ParticleBlock::lanes; ++lane) {
        Particle particle = block.get(lane);
        edit(particle);
        block.set(lane, particle);
      }
    }
  }

  [[nodiscard]] std::size_t alive() const { return alive_; }
  [[nodiscard]] double clock() const { return clock_; }
  [[nodiscard]] std::span<const ParticleBlock> blocks() const { return blocks_; }
  void describe(Archive& archive);

 private:
  void add_block();
  void sweep();
  /// Of the last block.
  void empty_lanes_from(std::size_t first);

  std::vector<ParticleBlock> blocks_;
  std::size_t used_ = 0;
  std::size_t alive_ = 0;
  double clock_ = 0;
};

}  // namespace phame
