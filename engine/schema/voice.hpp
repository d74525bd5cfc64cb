#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace phame {

/// The vars of a voice, which is a node outside the tree. So it can be tweened, bound, awaited and collected like one.
namespace voice_var {
enum Index : std::uint8_t { volume, pitch, pan, playing, count };
}  // namespace voice_var

/// An option of `play` that stays a member of the voice.
struct VoiceSetting {
  std::string_view name;
  double initial;
  double least;
  double most;
};

/// Indexed by `voice_var`. A bus's volume and the master volume have the range of the first.
inline constexpr auto voice_settings = std::to_array<VoiceSetting>({
    {"volume", 1, 0, 16},
    {"pitch", 1, 1.0 / 64, 16},
    {"pan", 0, -1, 1},
});

}  // namespace phame
