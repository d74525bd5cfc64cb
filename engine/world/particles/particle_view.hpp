#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>

#include "world/particles/emitter.hpp"

namespace phame {

/// One block's particles, ready to draw.
struct DrawnParticles {
  /// Their centres, from the view's `origin`, and their widths.
  std::array<float, ParticleBlock::lanes> x, y, size;
  /// RGBA8 from the low byte up, not premultiplied.
  std::array<std::uint32_t, ParticleBlock::lanes> tint;
  /// How many of them show.
  unsigned showing;

  /// False for the dead, the unborn, the wholly clear and those out of sight, whose other values mean nothing.
  [[nodiscard]] bool shows(std::size_t lane) const { return tint[lane] >> 24U != 0; }
};

/// An emitter's particles as they are at some moment of the last tick. It is good until the emitter next changes.
/// They are in the emitter's world (see `Emitter`) or, if `local()`, its own space, with the zero moved to `origin()`.
class ParticleView {
 public:
  /// `tint` multiplies every colour: the node's own, with the alpha that it inherits. `blend` runs from 0, the tick
  /// before the last, to 1, the last.
  ParticleView(const Emitter& emitter, const ParticleLook& look, const Color& tint = Color(1), double blend = 1);

  [[nodiscard]] bool local() const { return local_; }
  [[nodiscard]] Vec2 origin() const { return origin_; }
  /// Oldest first.
  [[nodiscard]] std::span<const ParticleBlock> blocks() const { return blocks_; }

  /// Hides those that lie wholly outside a box. `reach` is how far a particle 1 wide extends from its centre.
  void cull(Vec2 centre, Vec2 half_size, double reach);
  [[nodiscard]] DrawnParticles sample(const ParticleBlock& block) const;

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
    glm::vec2 seen_centre{0, 0};
    glm::vec2 seen_half{std::numeric_limits<float>::infinity()};
    float reach = 0;
  };

  std::span<const ParticleBlock> blocks_;
  Vec2 origin_;
  bool local_;
  Moment moment_{};
};

}  // namespace phame
