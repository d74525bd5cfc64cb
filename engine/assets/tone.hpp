#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "assets/sound.hpp"

namespace phame {

enum class Wave { sine, square, saw, triangle, noise };
/// In the order of `Wave`.
inline constexpr auto wave_names = std::to_array<std::string_view>({"sine", "square", "saw", "triangle", "noise"});

/// The asset `{tone: 900, length: 0.06, wave: square, slide_to: 300}`, with its defaults.
struct Tone {
  /// In hertz. For noise it sets how bright it is: 100 rumbles and 8000 hisses.
  double frequency = 440;
  /// In seconds.
  double length = 0.2;
  Wave wave = Wave::sine;
  /// The frequency at the end. The slide is even to the ear: each octave takes as long.
  std::optional<double> slide_to{};
};

inline constexpr double min_tone_frequency = 1;
inline constexpr double max_tone_frequency = 20'000;
inline constexpr double min_tone_seconds = 0.001;
inline constexpr double max_tone_seconds = 30;

/// A mono sound that reaches half of full scale. The problem, if any, names the key whose value is out of range.
DecodedSound make_tone(const Tone& tone);

}  // namespace phame
