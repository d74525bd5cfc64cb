#include "render/viewport.hpp"

#include <gtest/gtest.h>

namespace phame {
namespace {

Viewport fit(ScaleMode mode, Pixels drawable) {
  WindowSettings window;
  window.size = {320, 180};
  window.scale = mode;
  return fit_stage(window, drawable);
}

TEST(Viewport, LetterboxCentresTheLargestFit) {
  const Viewport viewport = fit(ScaleMode::letterbox, {800, 600});
  EXPECT_EQ(viewport.corner, Extent(0, 75));
  EXPECT_EQ(viewport.size, Extent(800, 450));
  EXPECT_EQ(viewport.to_stage({400, 300}), Point(160, 90));
  EXPECT_EQ(viewport.to_stage({0, 0}), Point(0, -30));
}

TEST(Viewport, IntegerTakesWholeMultiplesWhileOneFits) {
  EXPECT_EQ(fit(ScaleMode::integer, {800, 600}).size, Extent(640, 360));
  EXPECT_EQ(fit(ScaleMode::integer, {800, 600}).corner, Extent(80, 120));
  EXPECT_EQ(fit(ScaleMode::integer, {160, 600}).size, Extent(160, 90));
}

TEST(Viewport, StretchFillsTheDrawable) {
  EXPECT_EQ(fit(ScaleMode::stretch, {800, 600}).to_stage({800, 600}), Point(320, 180));
}

TEST(Viewport, ExpandGrowsTheStageOverTheBars) {
  EXPECT_EQ(fit(ScaleMode::expand, {800, 600}).stage_size, Point(320, 240));
  EXPECT_EQ(fit(ScaleMode::expand, {640, 360}).stage_size, Point(320, 180));
  EXPECT_EQ(fit(ScaleMode::expand, {800, 600}).size, Extent(800, 600));
}

TEST(Viewport, HasAPixelEvenInADrawableWithNone) { EXPECT_EQ(fit(ScaleMode::letterbox, {0, 0}).size, Extent(1, 1)); }

}  // namespace
}  // namespace phame
