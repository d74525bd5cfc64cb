#include "audio/playhead.hpp"

#include <algorithm>
#include <cmath>

#include "audio/stream.hpp"

namespace phame {
namespace {

/// Enough to take the click out of a sound that was cut in mid-wave, and too short to soften a drum.
constexpr double fade_seconds = 0.002;
/// Frames of a window that are there only for the resampler's reach.
constexpr int margin = 2 * Resampler::max_reach + 2;

}  // namespace

Playhead::Playhead(std::shared_ptr<const Sound> sound, bool looping, double from, int rate)
    : sound_(std::move(sound)),
      looping_(looping),
      plain_step_(static_cast<double>(sound_->rate) / rate),
      fade_frames_(fade_seconds * rate),
      first_frame_(std::min<std::int64_t>(std::llround(from * sound_->rate), sound_->frames - 1)),
      frame_(first_frame_) {
  if (sound_->streamed()) stream_ = std::make_shared<Stream>(sound_, looping, first_frame_);
}

bool Playhead::ready(double pitch) const {
  const std::int64_t end = frame_ + static_cast<std::int64_t>(block_frames * plain_step_ * pitch) + margin;
  return !stream_ || stream_->has(looping_ ? end : std::min(end, sound_->frames));
}

void Playhead::play(double pitch, PlayheadTools& tools, StereoBlock& block) {
  const double step = plain_step_ * pitch;
  const int reach = tools.resampler.reach(step);
  const auto most_at_once =
      static_cast<int>(std::clamp<double>((PlayheadTools::window_frames - margin) / step, 1, block_frames));
  for (int done = 0; done < block_frames; done += most_at_once) {
    const int count = std::min(most_at_once, block_frames - done);
    const double place = fraction_ + done * step;
    const auto whole = static_cast<std::int64_t>(place);
    const double fraction = place - static_cast<double>(whole);
    copy_frames(frame_ + whole - reach, static_cast<int>(fraction + (count - 1) * step) + 2 * reach + 2, tools);
    for (int channel = 0; channel < sound_->channels; ++channel) {
      const std::span into = std::span(channel == 0 ? block.left : block.right).subspan(done, count);
      tools.resampler.resample(&tools.window[channel][reach], fraction, step, into);
    }
  }
  fade_edges(step, block);
  skip(pitch);
}

void Playhead::skip(double pitch) {
  fraction_ += block_frames * plain_step_ * pitch;
  const auto whole = static_cast<std::int64_t>(fraction_);
  frame_ += whole;
  fraction_ -= static_cast<double>(whole);
  if (stream_) stream_->release(std::max(first_frame_, frame_ - Resampler::max_reach));
}

void Playhead::copy_frames(std::int64_t first, int count, PlayheadTools& tools) const {
  const int channels = sound_->channels;
  for (int channel = 0; channel < channels; ++channel) std::fill_n(tools.window[channel].begin(), count, 0.0F);
  const std::int64_t end = looping_ ? first + count : std::min(first + count, sound_->frames);
  for (std::int64_t frame = std::max(first, first_frame_); frame < end;) {
    const std::span<const float> samples =
        stream_ ? stream_->from(frame) : std::span(sound_->samples).subspan(frame % sound_->frames * channels);
    const std::int64_t run = std::min<std::int64_t>(end - frame, std::ssize(samples) / channels);
    for (int channel = 0; channel < channels; ++channel) {
      float* into = &tools.window[channel][frame - first];
      for (std::int64_t i = 0; i < run; ++i) into[i] = samples[i * channels + channel];
    }
    frame += run;
  }
}

void Playhead::fade_edges(double step, StereoBlock& block) const {
  // All in the mixer's frames.
  const double played = (static_cast<double>(frame_ - first_frame_) + fraction_) / step;
  const double left = looping_ ? HUGE_VAL : (static_cast<double>(sound_->frames - frame_) - fraction_) / step;
  const double fade = std::min(fade_frames_, (played + left) / 4);
  if (played >= fade && left >= fade + block_frames) return;
  for (int i = 0; i < block_frames; ++i) {
    const auto gain = static_cast<float>(std::clamp(std::min(played + i, left - i) / fade, 0.0, 1.0));
    block.left[i] *= gain;
    block.right[i] *= gain;
  }
}

}  // namespace phame
