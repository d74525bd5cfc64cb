#include "audio/stream.hpp"

#include <algorithm>

namespace phame {
namespace {

constexpr std::int64_t seconds_ahead = 2;
/// Even a sound of a very low rate needs room for all that the resampler reads at once.
constexpr std::int64_t least_capacity = 16'384;
constexpr std::int64_t frames_at_a_time = 4096;

}  // namespace

Stream::Stream(std::shared_ptr<const Sound> sound, bool looping, std::int64_t first_frame)
    : sound_(std::move(sound)),
      looping_(looping),
      reader_(sound_->file),
      capacity_(std::max(least_capacity, seconds_ahead * sound_->rate)),
      ring_(capacity_ * sound_->channels),
      filled_(first_frame),
      released_(first_frame) {
  if (reader_.problem().empty()) reader_.skip_to(first_frame);
}

void Stream::fill(std::int64_t ahead) {
  const std::int64_t room_end = released_.load(std::memory_order_acquire) + std::min(ahead, capacity_);
  const std::int64_t end = looping_ ? room_end : std::min(room_end, sound_->frames);
  for (std::int64_t frame = filled_.load(std::memory_order_relaxed); frame < end;) {
    const std::int64_t in_sound = frame % sound_->frames;
    const std::int64_t in_ring = frame % capacity_;
    // Not every decoder can seek, or gives the same samples when it has.
    if (in_sound == 0 && frame > 0) reader_ = SoundReader(sound_->file);

    const std::int64_t count =
        std::min({end - frame, sound_->frames - in_sound, capacity_ - in_ring, frames_at_a_time});
    const std::span into = std::span(ring_).subspan(in_ring * sound_->channels, count * sound_->channels);
    const std::int64_t decoded = reader_.problem().empty() ? reader_.read(into) : 0;
    // What is lost to damage is silent, and takes its time.
    std::ranges::fill(into.subspan(decoded * sound_->channels), 0.0F);
    frame += count;
    filled_.store(frame, std::memory_order_release);
  }
}

}  // namespace phame
