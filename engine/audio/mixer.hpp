#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "audio/channel.hpp"
#include "audio/limiter.hpp"
#include "world/voices/voice_command.hpp"

namespace phame {

/// Turns the simulation's commands into stereo samples. Each of its three jobs may have a thread of its own, or one
/// thread may do them in turn, as a test or a recording does:
///
///     mixer.apply(voices.commands());
///     mixer.decode_ahead();
///     mixer.render(samples);
class Mixer {
 public:
  /// `rate` is frames a second.
  explicit Mixer(int rate) : rate_(rate), limiter_(rate) {}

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
  /// A voice holds its channel a little longer than the simulation holds the voice, and a scene's last sounds ring on
  /// into the next. A sound that finds no channel is not heard.
  static constexpr std::size_t channel_count = 4 * max_voices;

  void start(const VoiceCommand& command);
  void mix_block();

  int rate_;
  std::array<Channel, channel_count> channels_;

  /// The game's thread's: the channels that it has handed over, each with its voice, or 0 when it has none.
  struct Busy {
    Channel* channel;
    std::uint32_t voice;
  };
  std::vector<Busy> busy_;

  /// Between the game's thread and the decoding one, and never held while decoding.
  std::mutex streams_mutex_;
  std::vector<std::weak_ptr<Stream>> streams_;

  // The device's thread's.
  PlayheadTools tools_;
  Limiter limiter_;
  StereoBlock block_;
  int frames_taken_ = block_frames;
};

}  // namespace phame
