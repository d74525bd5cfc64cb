#include "runtime/frame_pacer.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace phame {
namespace {

/// Follows what a player would see.
struct Viewer {
  /// Returns how many ticks the picture moved on.
  double frame_at(double now) {
    plan = pacer.begin_frame(now, rates);
    EXPECT_TRUE(plan.blend >= 0 && plan.blend < 1) << plan.blend;
    ticks += plan.ticks;
    const double before = shown;
    shown = ticks + plan.blend;
    return shown - before;
  }

  FrameRates rates;
  FramePacer pacer = {};
  FramePlan plan = {};
  double ticks = 0;
  double shown = 0;
};

double jitter(int frame, double most) { return most * std::sin(frame * 2.4); }

TEST(FramePacer, TheFirstFramePlaysNoTick) { EXPECT_EQ(FramePacer().begin_frame(1e6, {}).ticks, 0); }

TEST(FramePacer, JitterLeavesOneTickAndEvenMotionInEachFrame) {
  for (const bool vsync : {true, false}) {
    Viewer viewer{{.vsync = vsync}};
    viewer.frame_at(0);
    for (int frame = 1; frame <= 1000; ++frame) {
      ASSERT_NEAR(viewer.frame_at(frame / 60.0 + jitter(frame, 0.002)), 1, 0.005);
      ASSERT_EQ(viewer.plan.ticks, 1);
    }
  }
}

TEST(FramePacer, MotionIsEvenWhateverTheTwoRates) {
  for (const double refresh_rate : {30.0, 75.0, 144.0, 240.0}) {
    for (const double tick_rate : {1.0, 60.0, 1000.0}) {
      Viewer viewer{{tick_rate, refresh_rate, true}};
      viewer.frame_at(0);
      for (int frame = 1; frame <= 500; ++frame) {
        ASSERT_NEAR(viewer.frame_at((frame + jitter(frame, 0.1)) / refresh_rate) * refresh_rate / tick_rate, 1, 0.005);
      }
    }
  }
}

TEST(FramePacer, AMissedRefreshIsMadeUp) {
  Viewer viewer{{.vsync = true}};
  viewer.frame_at(0);
  EXPECT_DOUBLE_EQ(viewer.frame_at(2.1 / 60), 2);
}

TEST(FramePacer, KeepsRealTimeWhenTheDisplayMisreportsItsRate) {
  for (const double reported : {50.0, 59.0, 60.0, 144.0}) {
    Viewer viewer{{.refreshes_per_second = reported, .vsync = true}};
    for (int frame = 0; frame <= 5994; ++frame) viewer.frame_at(frame / 59.94);
    EXPECT_NEAR(viewer.ticks, 6000, 12) << reported;
  }
}

TEST(FramePacer, AStallIsNotCaughtUp) {
  Viewer viewer{};
  viewer.frame_at(0);
  viewer.frame_at(30);
  EXPECT_EQ(viewer.plan.ticks, 6);
  EXPECT_NEAR(viewer.frame_at(30 + 1 / 60.0), 1, 1e-6);
}

TEST(FramePacer, TicksSlowerThanRealTimeDoNotSpiral) {
  Viewer viewer{};
  double now = 0;
  for (int frame = 0; frame < 100; ++frame) {
    viewer.frame_at(now);
    ASSERT_LE(viewer.plan.ticks, 7);
    now += 0.02 + viewer.plan.ticks * 0.05;
  }
}

TEST(FramePacer, OversleepingDoesNotAddUp) {
  Viewer viewer{};
  viewer.frame_at(0);
  for (int frame = 1; frame < 600; ++frame) viewer.frame_at(viewer.plan.rest_until + 0.001);
  EXPECT_NEAR(viewer.plan.rest_until, 10, 1e-9);
}

TEST(FramePacer, RestsAWholeFrameAfterAStall) {
  Viewer viewer{};
  viewer.frame_at(0);
  viewer.frame_at(5);
  EXPECT_DOUBLE_EQ(viewer.plan.rest_until, 5 + 1 / 60.0);
}

TEST(FramePacer, VsyncThatDoesNotWaitNeitherSpinsNorHurriesTheGame) {
  Viewer viewer{{.vsync = true}};
  int frames = 0;
  for (; viewer.plan.rest_until < 10 && frames < 10'000; ++frames) viewer.frame_at(viewer.plan.rest_until);
  EXPECT_NEAR(frames, 1200, 1);
  EXPECT_NEAR(viewer.ticks, 600, 1);
}

}  // namespace
}  // namespace phame
