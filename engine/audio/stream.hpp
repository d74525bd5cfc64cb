#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "assets/sound.hpp"
#include "assets/sound_reader.hpp"

namespace phame {

/// A ring of a streamed sound's next frames, which one thread fills while another plays them. Frames are numbered from
/// the start of the sound, and the count runs on through a loop, so whoever plays them meets no seam.
class Stream {
 public:
  Stream(std::shared_ptr<const Sound> sound, bool looping, std::int64_t first_frame);

  /// For the filling thread: decodes until the ring is full, or holds `ahead` frames.
  void fill(std::int64_t ahead = INT64_MAX);

  // For the playing thread.
  /// Whether the frames before `end` have been decoded.
  [[nodiscard]] bool has(std::int64_t end) const { return end <= filled_.load(std::memory_order_acquire); }
  /// The samples from `frame` on, as far as they lie in a row.
  [[nodiscard]] std::span<const float> from(std::int64_t frame) const {
    return std::span(ring_).subspan(frame % capacity_ * sound_->channels);
  }
  /// The frames before this one will not be asked for again.
  void release(std::int64_t frame) { released_.store(frame, std::memory_order_release); }

 private:
  std::shared_ptr<const Sound> sound_;
  bool looping_;
  SoundReader reader_;
  std::int64_t capacity_;
  std::vector<float> ring_;
  std::atomic<std::int64_t> filled_;
  std::atomic<std::int64_t> released_;
};

}  // namespace phame
