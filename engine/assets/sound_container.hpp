#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace phame {

/// What a sound file's chunks or pages say and libsndfile keeps to itself: it plays what is left of a file that was cut
/// short, and counts the padding in an ADPCM file's last block as sound.
struct SoundContainer {
  /// Why the file cannot be used, as a clause. Empty if nothing is wrong at this level.
  std::string problem;
  /// For a WAV file that is coded in blocks: its true length, and the most that a block can hold.
  std::int64_t true_frames = 0;
  std::int64_t block_frames = 0;

  /// Some programs write a wrong length, so it is believed only where it ends in the last block.
  [[nodiscard]] std::int64_t without_padding(std::int64_t frames) const {
    return true_frames > 0 && true_frames < frames && frames - true_frames <= block_frames ? true_frames : frames;
  }
};

SoundContainer inspect_sound_container(std::string_view bytes);

}  // namespace phame
