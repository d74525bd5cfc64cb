#include "runtime/frame_pacer.hpp"

#include <algorithm>
#include <cmath>

namespace phame {
namespace {

/// As a fraction of the refresh period.
constexpr double most_jitter = 0.25;
/// The share of the time owed that each frame takes on: too little to see.
constexpr double repayment = 0.02;

}  // namespace

FramePlan FramePacer::begin_frame(double now, const FrameRates& rates) {
  const double period = 1 / rates.refreshes_per_second;
  if (last_frame_) {
    tick_fraction_ += steadied(std::min(now - *last_frame_, longest_frame), period) * rates.ticks_per_second;
  }
  const double ticks = std::floor(tick_fraction_);
  tick_fraction_ -= ticks;

  if (rates.vsync) {
    // Drivers stop waiting for a covered window, and some never wait; this bound keeps that from spinning.
    rest_until_ = now + period / 2;
  } else {
    // Counting from when the frame was due keeps oversleeping from adding up.
    const bool on_time = last_frame_ && now - rest_until_ < period;
    rest_until_ = (on_time ? rest_until_ : now) + period;
  }
  last_frame_ = now;
  return {.ticks = static_cast<std::uint32_t>(ticks), .blend = tick_fraction_, .rest_until = rest_until_};
}

// Frames are shown whole refresh periods apart, however unevenly the system wakes the program. What rounding to them
// leaves out is paid back slowly, so the game keeps real time although displays misreport their rates.
double FramePacer::steadied(double elapsed, double refresh_period) {
  const double refreshes = std::max(1.0, std::round(elapsed / refresh_period));
  const bool is_jitter = std::abs(elapsed / refresh_period - refreshes) <= most_jitter;
  const double shown = std::max(0.0, (is_jitter ? refreshes * refresh_period : elapsed) + owed_ * repayment);
  owed_ += elapsed - shown;
  return shown;
}

}  // namespace phame
