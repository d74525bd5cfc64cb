#include "platform/frame_stats.hpp"

#include <algorithm>

namespace phame {
namespace {

/// The least value that this many of a hundred do not exceed.
double percentile_ms(std::vector<double>& seconds, std::size_t percent) {
  if (seconds.empty()) return 0;
  const auto found = seconds.begin() + static_cast<std::ptrdiff_t>((seconds.size() * percent - 1) / 100);
  std::nth_element(seconds.begin(), found, seconds.end());
  return *found * 1000;
}

}  // namespace

FrameStats::FrameStats(std::size_t capacity) : capacity_(capacity) { samples_.reserve(capacity); }

void FrameStats::record(double update_seconds, double render_seconds) {
  const Sample sample{frames_++, update_seconds, render_seconds};
  if (samples_.size() < capacity_) {
    samples_.push_back(sample);
  } else if (const std::uint64_t place = random_.below(frames_); place < capacity_) {
    samples_[place] = sample;
  }
}

FrameSummary FrameStats::summary() const {
  std::vector<double> frames;
  std::vector<double> updates;
  std::vector<double> renders;
  for (const Sample& sample : samples_) {
    if (sample.frame < frames_ / 4) continue;
    frames.push_back(sample.update + sample.render);
    updates.push_back(sample.update);
    renders.push_back(sample.render);
  }
  return {.frame_ms = percentile_ms(frames, 50),
          .p99_ms = percentile_ms(frames, 99),
          .update_ms = percentile_ms(updates, 50),
          .render_ms = percentile_ms(renders, 50)};
}

}  // namespace phame
