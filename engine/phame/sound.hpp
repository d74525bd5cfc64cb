#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace phame {

/// Samples, which only a `Mixer` reads.
struct Sound;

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

/// Turns a game's commands into stereo samples. Each of its three jobs may have a thread of its own, or one thread may
/// do them in turn, as a test or a recording does:
///
///     mixer.apply(game.sound_commands());
///     mixer.decode_ahead();
///     mixer.render(samples);
class Mixer {
 public:
  /// `rate` is frames a second.
  explicit Mixer(int rate);
  ~Mixer();
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;

  /// For the game's thread. It also lets go of the sounds that are over.
  void apply(std::span<const VoiceCommand> commands);
  /// For the game's thread: fades everything out. False if nothing was sounding.
  bool stop_all();
  /// Decodes the next two seconds of each streamed sound. A stream that runs dry waits, in silence.
  void decode_ahead();
  /// For the device's thread: the next frames, left before right, from -1 to 1. It neither allocates, frees nor waits.
  /// The samples do not depend on how many are asked for at a time.
  void render(std::span<float> samples);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace phame
