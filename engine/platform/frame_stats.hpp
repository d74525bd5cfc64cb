#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/random.hpp"

namespace phame {

/// Times in milliseconds: medians, but for the 99th percentile of whole frames.
struct FrameSummary {
  double frame_ms = 0;
  double p99_ms = 0;
  double update_ms = 0;
  double render_ms = 0;
};

/// How long frames took. Past `capacity` frames it keeps a fair sample of them, so recording never allocates.
class FrameStats {
 public:
  explicit FrameStats(std::size_t capacity = 100'000);

  void record(double update_seconds, double render_seconds);
  /// Leaves out the first quarter of the frames, as warm-up.
  [[nodiscard]] FrameSummary summary() const;

 private:
  struct Sample {
    std::uint64_t frame;
    double update;
    double render;
  };

  std::size_t capacity_;
  std::vector<Sample> samples_;
  std::uint64_t frames_ = 0;
  Random random_{0};
};

}  // namespace phame
