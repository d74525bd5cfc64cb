#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "world/particles/emitter.hpp"

namespace phame {

struct DrawnParticle {
  /// Its centre, from the view's `origin`.
  glm::vec2 position;
  /// Its width.
  float size;
  /// RGBA8 from the low byte up, not premultiplied.
  std::uint32_t tint;
  glm::vec2 velocity;

  /// False for the dead, the unborn and the wholly clear, whose other values mean nothing.
  [[nodiscard]] bool shows() const { return tint >> 24U != 0; }
};

/// An emitter's particles as they are at some moment of the last tick. It is good until the emitter next changes.
///
///     const ParticleView view(emitter, look, color, blend);
///     Instance* out = list.reserve(view.size());
///     view.for_each([&](const DrawnParticle& particle) {
///       *out = {particle.position, glm::vec2(particle.size), 0, particle.tint, style, space};
///       out += particle.shows();
///     });
///
/// Here `style` is a box 1 wide about its centre, and `space` is the emitter's world (see `Emitter`) or, if `local()`,
/// its own space, with the zero point moved to `origin()`.
class ParticleView {
 public:
  /// `tint` multiplies every colour: the node's own, with the alpha that it inherits. `blend` runs from 0, the tick
  /// before the last, to 1, the last.
  ParticleView(const Emitter& emitter, const ParticleLook& look, const Color& tint = Color(1), double blend = 1);

  [[nodiscard]] bool local() const { return local_; }
  [[nodiscard]] Vec2 origin() const { return origin_; }
  /// How many times `for_each` calls.
  [[nodiscard]] std::size_t size() const { return blocks_.size() * ParticleBlock::lanes; }

  /// Oldest first. Some do not show: skipping them here would cost a branch that cannot be predicted.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (const ParticleBlock& block : blocks_) {
      const Columns drawn = sample(block, moment_);
      for (std::size_t lane = 0; lane < ParticleBlock::lanes; ++lane) {
        visit(DrawnParticle{{drawn.x[lane], drawn.y[lane]},
                            drawn.size[lane],
                            drawn.tint[lane],
                            {block.velocity_x[lane], block.velocity_y[lane]}});
      }
    }
  }

 private:
  /// A value over a particle's life.
  struct Ramp {
    float start;
    float change;

    [[nodiscard]] float at(float progress) const { return start + change * progress; }
  };
  struct Moment {
    double clock;
    /// From the last tick, and so 0 or less.
    float seconds;
    glm::vec2 fall;
    Ramp size;
    /// From 0.5 to 255.5, so that dropping the fraction rounds.
    std::array<Ramp, 4> channels;
  };
  struct Columns {
    std::array<float, ParticleBlock::lanes> x, y, size;
    std::array<std::uint32_t, ParticleBlock::lanes> tint;
  };

  static Columns sample(const ParticleBlock& block, const Moment& moment);

  std::span<const ParticleBlock> blocks_;
  Vec2 origin_;
  bool local_;
  Moment moment_{};
};

}  // namespace phame
