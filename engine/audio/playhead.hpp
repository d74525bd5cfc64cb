#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "assets/sound.hpp"
#include "audio/block.hpp"
#include "audio/resampler.hpp"

namespace phame {

class Stream;

/// What playheads work with, one at a time.
struct PlayheadTools {
  static constexpr int window_frames = 4096;

  Resampler resampler;
  /// The piece of a sound that is being resampled, a channel in each.
  std::array<std::array<float, window_frames>, 2> window{};
};

/// A place in a sound, from which it gives the sound at any speed, faded in where it starts and out where it ends.
class Playhead {
 public:
  Playhead() = default;
  /// `rate` is the mixer's, and `from` is in seconds.
  Playhead(std::shared_ptr<const Sound> sound, bool looping, double from, int rate);

  /// Null unless the sound is streamed. Someone must keep it filled.
  [[nodiscard]] const std::shared_ptr<Stream>& stream() const { return stream_; }
  [[nodiscard]] bool stereo() const { return sound_->channels == 2; }
  [[nodiscard]] bool ended() const { return !looping_ && frame_ >= sound_->frames; }

  /// Whether the next block has been decoded.
  [[nodiscard]] bool ready(double pitch) const;
  /// Gives the next block, which must be ready. A mono sound fills only the left side.
  void play(double pitch, PlayheadTools& tools, StereoBlock& block);
  /// Moves on as `play` does, for a voice that is not heard.
  void skip(double pitch);

 private:
  void copy_frames(std::int64_t first, int count, PlayheadTools& tools) const;
  void fade_edges(double step, StereoBlock& block) const;

  std::shared_ptr<const Sound> sound_;
  std::shared_ptr<Stream> stream_;
  bool looping_ = false;
  /// The sound's frames for each of the mixer's, at pitch 1.
  double plain_step_ = 1;
  double fade_frames_ = 1;
  std::int64_t first_frame_ = 0;
  /// It counts on through a loop.
  std::int64_t frame_ = 0;
  double fraction_ = 0;
};

}  // namespace phame
