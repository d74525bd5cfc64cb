#pragma once

#include <memory>
#include <span>

#include "phame/ports.hpp"

namespace phame {

/// The computer's sound output. Where there is none, the game goes on silently and nothing is printed.
///
///     SoundDevice sound;                  // after the Window, whose end shuts all of SDL down
///     if (the scene has sounds) sound.open();
///     sound.play(voices.commands());      // after every tick
class SoundDevice final : public SoundPort {
 public:
  SoundDevice();
  /// Fades out what is still playing.
  ~SoundDevice() override;

  /// Only the first call does anything. It can take a moment, so it is best made when a scene with sounds has loaded;
  /// otherwise the first sound opens the device.
  void open() override;
  void play(std::span<const VoiceCommand> commands) override;
  /// Fades out all that is playing.
  void stop_all() override;

  /// False until it is opened, and where there is no device.
  [[nodiscard]] bool heard() const { return output_ != nullptr; }

 private:
  class Output;

  bool tried_ = false;
  std::unique_ptr<Output> output_;
};

}  // namespace phame
