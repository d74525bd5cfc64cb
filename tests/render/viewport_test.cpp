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
  EXPECT_EQ(viewport.corner, Pixels(0, 75));
  EXPECT_EQ(viewport.size, Pixels(800, 450));
  EXPECT_EQ(viewport.to_stage({400, 300}), Vec2(160, 90));
  EXPECT_EQ(viewport.to_stage({0, 0}), Vec2(0, -30));
}

TEST(Viewport, IntegerTakesWholeMultiplesWhileOneFits) {
  EXPECT_EQ(fit(ScaleMode::integer, {800, 600}).size, Pixels(640, 360));
  EXPECT_EQ(fit(ScaleMode::integer, {800, 600}).corner, Pixels(80, 120));
  EXPECT_EQ(fit(ScaleMode::integer, {160, 600}).size, Pixels(160, 90));
}

TEST(Viewport, StretchFillsTheDrawable) {
  EXPECT_EQ(fit(ScaleMode::stretch, {800, 600}).to_stage({800, 600}), Vec2(320, 180));
}

TEST(Viewport, ExpandGrowsTheStageOverTheBars) {
  EXPECT_EQ(fit(ScaleMode::expand, {800, 600}).stage_size, Vec2(320, 240));
  EXPECT_EQ(fit(ScaleMode::expand, {640, 360}).stage_size, Vec2(320, 180));
  EXPECT_EQ(fit(ScaleMode::expand, {800, 600}).size, Pixels(800, 600));
}

TEST(Viewport, HasAPixelEvenInADrawableWithNone) { EXPECT_EQ(fit(ScaleMode::letterbox, {0, 0}).size, Pixels(1, 1)); }

}  // namespace
}  // namespace phame
