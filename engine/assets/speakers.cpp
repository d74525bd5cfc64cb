#include "assets/speakers.hpp"

#include <array>
#include <numbers>
#include <string_view>

namespace phame {
namespace {

// From three channels to eight. Capitals are the front speakers, small letters those at the side and back, and the dash
// is the subwoofer, which stereo leaves out.
constexpr int fewest = 3;
constexpr auto wav_layouts = std::to_array<std::string_view>({"LRC", "LRlr", "LRClr", "LRC-lr", "LRC-clr", "LRC-lrlr"});
constexpr auto vorbis_layouts =
    std::to_array<std::string_view>({"LCR", "LRlr", "LCRlr", "LCRlr-", "LCRlrc-", "LCRlrlr-"});

SpeakerShare share_of(char speaker) {
  constexpr float half_power = std::numbers::sqrt2_v<float> / 2;
  switch (speaker) {
    case 'L': return {1, 0};
    case 'R': return {0, 1};
    case 'C': return {half_power, half_power};
    case 'l': return {half_power, 0};
    case 'r': return {0, half_power};
    case 'c': return {0.5F, 0.5F};
    default: return {};
  }
}

}  // namespace

std::vector<SpeakerShare> speaker_shares(int channels, SpeakerOrder order) {
  const auto& layouts = order == SpeakerOrder::wav ? wav_layouts : vorbis_layouts;
  // With no layout to go by, every channel counts alike.
  const float part = 1.0F / static_cast<float>(channels);
  std::vector<SpeakerShare> shares(channels, {part, part});
  if (channels - fewest < std::ssize(layouts)) {
    for (int channel = 0; channel < channels; ++channel)
      shares[channel] = share_of(layouts[channels - fewest][channel]);
  }
  return shares;
}

void mix_down(std::span<const float> samples, std::span<const SpeakerShare> shares, std::span<float> stereo) {
  for (std::size_t frame = 0; frame < samples.size() / shares.size(); ++frame) {
    float left = 0;
    float right = 0;
    for (std::size_t channel = 0; channel < shares.size(); ++channel) {
      const float sample = samples[frame * shares.size() + channel];
      left += sample * shares[channel].left;
      right += sample * shares[channel].right;
    }
    stereo[2 * frame] = left;
    stereo[2 * frame + 1] = right;
  }
}

}  // namespace phame
