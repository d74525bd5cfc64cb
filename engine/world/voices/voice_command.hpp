#pragma once

#include <cstdint>
#include <memory>

#include "assets/sound.hpp"
#include "schema/limits.hpp"

namespace phame {

/// The most voices that play at once.
inline constexpr std::uint32_t max_voices = limits::looping_voices.most;

/// How a voice should sound now. Every value is finite and within its range.
struct VoiceMix {
  /// A factor on the samples: the voice's volume times its bus's times the master volume.
  float volume = 1;
  /// A factor on the speed: 2 is an octave up and half as long.
  float pitch = 1;
  /// From -1, left, to 1, right.
  float pan = 0;
  /// Silent and keeping its place, because the game is paused.
  bool held = false;

  bool operator==(const VoiceMix&) const = default;
};

/// What the simulation tells the mixer. Nothing is said when a voice completes: the mixer plays it to its end.
struct VoiceCommand {
  enum class Kind : std::uint8_t { start, change, stop };

  Kind kind = Kind::start;
  /// Not 0. It names the voice that was last started with it.
  std::uint32_t voice = 0;
  VoiceMix mix{};

  // For `start` alone.
  std::shared_ptr<const Sound> sound{};
  bool looping = false;
  /// Seconds into the sound.
  double from = 0;
};

}  // namespace phame
