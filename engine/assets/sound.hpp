#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "schema/limits.hpp"

namespace phame {

/// A sound, from `decode_sound` or `make_tone`. Hold it as `std::shared_ptr<const Sound>`: the mixer may still be
/// playing it when its scene has gone.
struct Sound {
  /// Frames a second. A frame is one sample for each channel.
  int rate = 0;
  /// 1 or 2. A file with more is mixed down.
  int channels = 0;
  /// At least 1.
  std::int64_t frames = 0;
  /// Every frame, left before right, with full scale at 1. Empty when the sound is streamed.
  std::vector<float> samples;
  /// The file's bytes, when the sound is streamed.
  std::string file;
  /// Played in its place by a voice that loops, if there is one. A tone's has no fades and holds whole cycles.
  std::shared_ptr<const Sound> for_looping;

  [[nodiscard]] bool streamed() const { return samples.empty(); }
  [[nodiscard]] double seconds() const { return static_cast<double>(frames) / rate; }
};

struct DecodedSound {
  std::shared_ptr<const Sound> sound;
  /// Why there is no sound, as a clause such as "the file is cut short". Empty on success.
  std::string problem;
};

/// A longer sound stays as its file has it, and is decoded while it plays.
inline constexpr int max_decoded_seconds = 10;
inline constexpr int max_sound_seconds = limits::sound_seconds.most;
inline constexpr int max_sound_rate = limits::sound_rate.most;

/// Reads WAV, Ogg Vorbis, Opus, MP3, FLAC or AIFF, whatever the file is called.
DecodedSound decode_sound(std::string bytes);

}  // namespace phame
