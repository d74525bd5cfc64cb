#pragma once

#include <cstdint>
#include <optional>

namespace phame {

struct FrameRates {
  double ticks_per_second = 60;
  double refreshes_per_second = 60;
  /// Whether presenting is meant to wait for the display.
  bool vsync = false;
};

struct FramePlan {
  /// To play before drawing.
  std::uint32_t ticks = 0;
  /// Where to draw: from 0, the tick before the last, up to 1, the last.
  double blend = 0;
  /// The next frame should not begin before this time.
  double rest_until = 0;
};

/// Turns the times at which frames begin, in seconds, into fixed ticks and smooth motion. It reads no clock itself.
class FramePacer {
 public:
  /// No frame makes up for more lost time than this, so a slow frame cannot breed slower ones.
  static constexpr double longest_frame = 0.1;

  FramePlan begin_frame(double now, const FrameRates& rates);

 private:
  /// The time by which the picture should move on, for a frame that began `elapsed` after the last.
  double steadied(double elapsed, double refresh_period);

  std::optional<double> last_frame_;
  double rest_until_ = 0;
  /// Real time that steadying has held back.
  double owed_ = 0;
  /// Starts midway, so that where ticks and frames run at one rate, noise does not give a frame none and the next two.
  double tick_fraction_ = 0.5;
};

}  // namespace phame
