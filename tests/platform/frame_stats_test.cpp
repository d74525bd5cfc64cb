#include "platform/frame_stats.hpp"

#include <gtest/gtest.h>

namespace phame {
namespace {

TEST(FrameStats, NoFramesGiveZeroes) {
  const FrameSummary summary = FrameStats().summary();
  EXPECT_EQ(summary.frame_ms, 0);
  EXPECT_EQ(summary.p99_ms, 0);
}

TEST(FrameStats, OneFrameIsNotWarmUp) {
  FrameStats stats;
  stats.record(1, 2);
  EXPECT_EQ(stats.summary().frame_ms, 3000);
  EXPECT_EQ(stats.summary().p99_ms, 3000);
}

TEST(FrameStats, PercentilesLeaveOutTheFirstQuarter) {
  FrameStats stats;
  for (int frame = 0; frame < 100; ++frame) stats.record(1e6, 1e6);
  for (int frame = 300; frame > 0; --frame) stats.record(frame, 2 * frame);
  const FrameSummary summary = stats.summary();
  EXPECT_EQ(summary.update_ms, 150'000);
  EXPECT_EQ(summary.render_ms, 300'000);
  EXPECT_EQ(summary.frame_ms, 450'000);
  EXPECT_EQ(summary.p99_ms, 3 * 297'000);
}

TEST(FrameStats, ALongRunIsSampledFromEndToEnd) {
  FrameStats stats(2000);
  for (int frame = 0; frame < 200'000; ++frame) stats.record(frame / 1000.0, 0);
  EXPECT_NEAR(stats.summary().update_ms, 125'000, 8'000);
  EXPECT_NEAR(stats.summary().p99_ms, 198'500, 2'000);
}

}  // namespace
}  // namespace phame
