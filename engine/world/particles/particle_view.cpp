#include "world/particles/particle_view.hpp"

#include <algorithm>
#include <cmath>

#include "base/vectorise.hpp"

namespace phame {
namespace {

/// Makes 0 of NaN, unlike `std::clamp`.
template <typename Number>
Number within_unit(Number value) {
  return std::min(std::max(Number{0}, value), Number{1});
}

template <typename Moment>
PHAME_VECTORISED DrawnParticles sample_lanes(const ParticleBlock& block, const Moment& moment) {
  DrawnParticles drawn;
  unsigned showing = 0;
  for (std::size_t lane = 0; lane < ParticleBlock::lanes; ++lane) {
    const float progress = block.progress(lane, moment.clock);
    const float part = within_unit(progress);
    const auto byte = [&](unsigned channel) {
      return static_cast<std::uint32_t>(static_cast<int>(moment.channels[channel].at(part))) << (8 * channel);
    };
    const std::uint32_t tint = byte(0) | byte(1) | byte(2) | byte(3);
    const float x = block.x[lane] + block.velocity_x[lane] * moment.seconds + moment.fall.x * block.scale[lane];
    const float y = block.y[lane] + block.velocity_y[lane] * moment.seconds + moment.fall.y * block.scale[lane];
    const float size = moment.size.at(part) * block.scale[lane];
    const float outside = std::max(std::abs(x - moment.seen_centre.x) - moment.seen_half.x,
                                   std::abs(y - moment.seen_centre.y) - moment.seen_half.y);
    // With `&&` these would be branches, which keep the loop from being vectorised.
    const unsigned shows = unsigned{progress >= 0} & unsigned{progress < ParticleBlock::end_of_life} &
                           unsigned{outside <= size * moment.reach} & unsigned{tint >> 24U != 0};
    drawn.x[lane] = x;
    drawn.y[lane] = y;
    drawn.size[lane] = size;
    drawn.tint[lane] = tint & -shows;
    showing += shows;
  }
  drawn.showing = showing;
  return drawn;
}

}  // namespace

ParticleView::ParticleView(const Emitter& emitter, const ParticleLook& look, const Color& tint, double blend)
    : blocks_(emitter.store_.blocks()), origin_(emitter.origin_), local_(emitter.local_) {
  const auto ramp = [](double start, double end) {
    return Ramp{static_cast<float>(start), static_cast<float>(end - start)};
  };
  const double seconds = (within_unit(blend) - 1) * emitter.last_seconds_;
  moment_.clock = emitter.store_.clock() + seconds;
  moment_.seconds = static_cast<float>(seconds);
  moment_.fall = Fall(emitter.last_gravity_, seconds).distance;
  moment_.size = ramp(std::max(look.start_size, 0.0), std::max(look.end_size, 0.0));
  for (int channel = 0; channel < 4; ++channel) {
    const auto level = [&](const Color& color) {
      return within_unit(color[channel]) * within_unit(tint[channel]) * 255 + 0.5;
    };
    moment_.channels[channel] = ramp(level(look.start_color), level(look.end_color));
  }
}

void ParticleView::cull(Vec2 centre, Vec2 half_size, double reach) {
  moment_.seen_centre = centre;
  moment_.seen_half = half_size;
  moment_.reach = static_cast<float>(reach);
}

DrawnParticles ParticleView::sample(const ParticleBlock& block) const { return sample_lanes(block, moment_); }

}  // namespace phame
