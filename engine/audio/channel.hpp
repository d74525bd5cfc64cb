#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "assets/sound.hpp"
#include "audio/playhead.hpp"
#include "phame/sound.hpp"

namespace phame {

/// One voice in the mixer. The game's thread sets it up and hands it to the device's, which hands it back when the
/// sound is over. Meanwhile they share only atomics, so neither ever waits, and there is no queue to overflow.
class Channel {
 public:
  /// False while the game's thread has it.
  [[nodiscard]] bool sounding() const { return sounding_.load(std::memory_order_acquire); }

  // For the game's thread.
  /// It must not be sounding.
  void start(Playhead playhead, const VoiceMix& mix, int rate);
  void change(const VoiceMix& mix);
  void stop() { stopped_.store(true, std::memory_order_relaxed); }
  /// Lets go of the sound. It must not be sounding.
  void clear() { playhead_ = {}; }

  /// For the device's thread, while it is sounding: adds the next block to `mix`.
  void add_to(StereoBlock& mix, PlayheadTools& tools);

 private:
  /// Left to left, right to left, left to right and right to right.
  using Gains = std::array<float, 4>;

  [[nodiscard]] Gains wanted_gains() const;
  void ramp_towards(const Gains& wanted);

  std::atomic<bool> sounding_ = false;
  // A block that sees only part of a change is set right by the next.
  std::atomic<bool> stopped_ = false;
  std::atomic<bool> held_ = false;
  std::atomic<float> volume_ = 0;
  std::atomic<float> pitch_ = 1;
  std::atomic<float> pan_ = 0;

  Playhead playhead_;
  Gains gains_{};
  Gains goal_{};
  int ramp_blocks_ = 1;
  int blocks_to_goal_ = 0;
  bool begun_ = false;
};

}  // namespace phame
