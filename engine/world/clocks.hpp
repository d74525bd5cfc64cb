#pragma once

#include <array>
#include <cstdint>

#include "schema/type.hpp"

namespace phame {

class Archive;

/// Time in the first scene's ticks. At full speed and that tick rate, a clock therefore only shows whole numbers.
struct Clock {
  /// What rounding may be off by, in ticks. It is far more than a sum of doubles loses, and far less than anyone waits.
  static constexpr double forgiven = 1e-6;

  double now = 0;
  double previous = 0;

  [[nodiscard]] bool has_reached(double time) const { return time <= now + forgiven; }

  void advance(double speed) {
    // Multiplying from the last change of speed does not gather error as adding would.
    if (speed != speed_) {
      speed_ = speed;
      since_ = now;
      ticks_ = 0;
    }
    previous = now;
    now = since_ + speed_ * ++ticks_;
  }
  void describe(Archive& archive);

 private:
  double speed_ = 1;
  double since_ = 0;
  double ticks_ = 0;
};

struct Clocks {
  std::uint64_t tick = 0;
  double tick_rate = 60;
  /// What the clocks count in a second: the first scene's tick rate, so that waits outlast a change of it.
  double unit_rate = 60;
  std::array<Clock, 2> all;

  Clock& operator[](ClockKind kind) { return all[static_cast<std::size_t>(kind)]; }
  const Clock& operator[](ClockKind kind) const { return all[static_cast<std::size_t>(kind)]; }
  void describe(Archive& archive);
};

}  // namespace phame
