#include "audio/limiter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace phame {
namespace {

/// Longer than from one peak of the deepest note to the next, or the gain would follow the wave and distort it.
constexpr float hold_seconds = 0.03F;
constexpr float recovery_seconds = 0.15F;
/// The gain aims this far above 1, so that it gets there.
constexpr float overshoot = 0.01F;

float room_in(const StereoBlock& block) {
  float peak = 1;
  for (int i = 0; i < block_frames; ++i) peak = std::max({peak, std::abs(block.left[i]), std::abs(block.right[i])});
  return 1 / peak;
}

}  // namespace

Limiter::Limiter(int rate)
    : hold_blocks_(static_cast<int>(std::ceil(hold_seconds * static_cast<float>(rate) / block_frames))),
      recovery_(1 - std::exp(-block_frames / (recovery_seconds * static_cast<float>(rate)))) {}

void Limiter::process(StereoBlock& block) {
  const float next_room = room_in(block);
  const float room = std::min(std::exchange(waiting_room_, next_room), next_room);
  std::swap(block, waiting_);

  const float recovered = std::min(1.0F, gain_ + (1 + overshoot - gain_) * recovery_);
  if (room < recovered) blocks_to_hold_ = hold_blocks_;
  const float first = gain_;
  gain_ = std::min(room, blocks_to_hold_ > 0 ? gain_ : recovered);
  blocks_to_hold_ = std::max(0, blocks_to_hold_ - 1);

  // Both ends of the ramp leave room for this block, so the clamp meets only rounding error.
  for (int i = 0; i < block_frames; ++i) {
    const float gain = first + (gain_ - first) * static_cast<float>(i + 1) / block_frames;
    block.left[i] = std::clamp(block.left[i] * gain, -1.0F, 1.0F);
    block.right[i] = std::clamp(block.right[i] * gain, -1.0F, 1.0F);
  }
}

}  // namespace phame
