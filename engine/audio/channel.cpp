#include "audio/channel.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace phame {
namespace {

/// About a tick, so the steps of a tween join into one slope.
constexpr double ramp_seconds = 0.016;
/// 120 dB down. Much less would make denormal numbers, which are slow.
constexpr float faintest = 1e-6F;
constexpr auto relaxed = std::memory_order_relaxed;

static_assert(std::atomic<float>::is_always_lock_free);

}  // namespace

void Channel::start(Playhead playhead, const VoiceMix& mix, int rate) {
  playhead_ = std::move(playhead);
  ramp_blocks_ = std::max(1, static_cast<int>(std::lround(ramp_seconds * rate / block_frames)));
  blocks_to_goal_ = 0;
  begun_ = false;
  stopped_.store(false, relaxed);
  change(mix);
  sounding_.store(true, std::memory_order_release);
}

void Channel::change(const VoiceMix& mix) {
  volume_.store(mix.volume < faintest ? 0 : mix.volume, relaxed);
  pitch_.store(mix.pitch, relaxed);
  pan_.store(mix.pan, relaxed);
  held_.store(mix.held, relaxed);
}

Channel::Gains Channel::wanted_gains() const {
  const float volume = volume_.load(relaxed);
  const float pan = pan_.load(relaxed);
  // The squares of `part(x)` and `part(1 - x)` add up to the same for every x: the power does not change.
  const auto part = [volume](float x) { return volume * std::sin(x * std::numbers::pi_v<float> / 2); };
  if (!playhead_.stereo()) return {part((1 - pan) / 2), 0, part((1 + pan) / 2), 0};
  // One side of a stereo sound stays, and the other moves over to it.
  if (pan < 0) return {volume, part(-pan), 0, part(1 + pan)};
  return {part(1 - pan), 0, part(pan), volume};
}

void Channel::ramp_towards(const Gains& wanted) {
  if (wanted != goal_) {
    goal_ = wanted;
    blocks_to_goal_ = ramp_blocks_;
  }
  if (blocks_to_goal_ == 0) return;
  const float part = 1 / static_cast<float>(blocks_to_goal_--);
  for (std::size_t i = 0; i < gains_.size(); ++i) gains_[i] = std::lerp(gains_[i], goal_[i], part);
}

void Channel::add_to(StereoBlock& mix, PlayheadTools& tools) {
  constexpr Gains silence{};
  const bool stopped = stopped_.load(relaxed);
  const double pitch = pitch_.load(relaxed);
  const bool starved = !playhead_.ready(pitch);
  const bool halting = stopped || starved || held_.load(relaxed);
  const Gains wanted = halting ? silence : wanted_gains();
  // The playhead fades a sound in, faster than a ramp would. A stream that has run dry has nothing to fade out.
  if (!begun_ || starved) gains_ = goal_ = wanted;
  begun_ = true;

  const Gains first = gains_;
  ramp_towards(wanted);
  if (first != silence || gains_ != silence) {
    StereoBlock block;
    playhead_.play(pitch, tools, block);
    for (int i = 0; i < block_frames; ++i) {
      const float t = static_cast<float>(i + 1) / block_frames;
      const auto gain = [&](int route) { return first[route] + (gains_[route] - first[route]) * t; };
      mix.left[i] += block.left[i] * gain(0) + block.right[i] * gain(1);
      mix.right[i] += block.left[i] * gain(2) + block.right[i] * gain(3);
    }
  } else if (!halting) {
    playhead_.skip(pitch);
  }
  if (playhead_.ended() || (stopped && gains_ == silence)) sounding_.store(false, std::memory_order_release);
}

}  // namespace phame
