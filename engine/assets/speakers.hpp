#pragma once

#include <span>
#include <vector>

namespace phame {

/// How much of one channel of a surround file goes to each side.
struct SpeakerShare {
  float left = 0;
  float right = 0;
};

/// FLAC has WAV's order, and Opus has Vorbis's.
enum class SpeakerOrder { wav, vorbis };

/// For a file of three channels or more.
std::vector<SpeakerShare> speaker_shares(int channels, SpeakerOrder order);

/// Writes a stereo frame for each frame of `samples`.
void mix_down(std::span<const float> samples, std::span<const SpeakerShare> shares, std::span<float> stereo);

}  // namespace phame
