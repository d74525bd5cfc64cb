#include "base/hasher.hpp"
#include "hand_built_world.hpp"

namespace phame {
namespace {

struct CamerasTest : testing::Test, HandBuiltWorld {
  void tick(int count = 1, double dt = 1.0 / 60, bool paused = false) {
    for (int i = 0; i < count; ++i) {
      cameras.update(dt, dt, paused);
      nodes.begin_tick();
    }
  }
  void follow_hero() { set(camera, "follow", {node_slot(hero).number}); }
  [[nodiscard]] Vec2 on_screen(NodeId node) const { return cameras.screen_frame(node).to_screen.offset; }

  NodeId camera = add(NodeKind::camera, stage);
  NodeId hero = add(NodeKind::quad, camera, {{"position", {1000, 1000}}});
};

TEST_F(CamerasTest, AtFirstItLeavesTheWorldUnmoved) {
  EXPECT_EQ(cameras.look_at(camera), Vec2(400, 300));
  EXPECT_EQ(cameras.view(camera), (Box{{0, 0}, {800, 600}}));
  EXPECT_EQ(on_screen(hero), Vec2(1000, 1000));
}

TEST_F(CamerasTest, ItLooksZoomsAndTurnsAboutItsCentre) {
  set(camera, "look_at", {990, 1000});
  set(camera, "zoom", {2});
  EXPECT_EQ(on_screen(hero), Vec2(420, 300));
  EXPECT_EQ(cameras.to_world(camera, {0, 0}), Vec2(790, 850));
  EXPECT_EQ(cameras.view(camera), (Box{{790, 850}, {1190, 1150}}));
  set(camera, "angle", {quarter_turn});
  EXPECT_TRUE(near(on_screen(hero), {400, 280}));
  EXPECT_TRUE(near(cameras.view(camera), {{840, 800}, {1140, 1200}}));
}

TEST_F(CamerasTest, ItFollowsUntilTheTargetIsRemoved) {
  follow_hero();
  tick();
  set(hero, "position", {1200, 900});
  tick();
  EXPECT_EQ(cameras.look_at(camera), Vec2(1200, 900));
  remove(hero);
  set(hero, "position", {0, 0});
  tick();
  EXPECT_EQ(cameras.look_at(camera), Vec2(1200, 900));
}

TEST_F(CamerasTest, SmoothingIsTheSameAtAnyTickRateAndSnapsSkipIt) {
  follow_hero();
  set(camera, "smoothing", {2});
  for (const int rate : {30, 240}) {
    set(hero, "position", {1000, 1000});
    nodes.snap(rate == 30 ? camera : hero);
    tick();
    EXPECT_EQ(cameras.look_at(camera), Vec2(1000, 1000));
    EXPECT_TRUE(cameras.jumped(camera));
    set(hero, "position", {1100, 1000});
    tick(rate, 1.0 / rate);
    EXPECT_TRUE(near(cameras.look_at(camera), {1100 - 100 * std::exp(-2), 1000}));
    EXPECT_FALSE(cameras.jumped(camera));
  }
}

TEST_F(CamerasTest, OnlyARealClockCameraGlidesWhilePaused) {
  follow_hero();
  set(camera, "smoothing", {2});
  tick();
  set(hero, "position", {1100, 1000});
  tick(5, 0.1, true);
  EXPECT_EQ(cameras.look_at(camera).x, 1000);
  nodes.set_clock(camera, ClockKind::real);
  tick(1, 0.1, true);
  EXPECT_GT(cameras.look_at(camera).x, 1000);
}

TEST_F(CamerasTest, TheTargetMovesFreelyInTheDeadZone) {
  follow_hero();
  set(camera, "dead_zone", {100, 40});
  set(hero, "position", {449, 330});
  tick();
  EXPECT_EQ(cameras.look_at(camera), Vec2(400, 310));
}

TEST_F(CamerasTest, LimitsKeepTheViewInsideOrCentreIt) {
  set(camera, "limits", {0, 0, 2000, 400});
  set(camera, "look_at", {5000, 0});
  EXPECT_EQ(cameras.look_at(camera), Vec2(1600, 200));
  set(camera, "zoom", {2});
  EXPECT_EQ(cameras.look_at(camera), Vec2(1800, 150));
  follow_hero();
  tick();
  EXPECT_EQ(cameras.look_at(camera), Vec2(1000, 250));
}

TEST_F(CamerasTest, ParallaxScalesTheCamerasTravelAndMultipliesDownTheTree) {
  const NodeId hills = add(NodeKind::group, camera, {{"parallax", {0.5, 0}}});
  const NodeId tree = add(NodeKind::quad, hills);
  const NodeId cloud = add(NodeKind::quad, hills, {{"parallax", {0.5, 0.5}}});
  set(camera, "look_at", {500, 400});
  EXPECT_EQ(on_screen(hero), Vec2(900, 900));
  EXPECT_EQ(on_screen(tree), Vec2(-50, 0));
  EXPECT_EQ(on_screen(cloud), Vec2(-25, 0));
}

TEST_F(CamerasTest, AShakeDiesAwayAndMovesOnlyThePicture) {
  cameras.shake(camera, 10, 0.5);
  cameras.shake(camera, 1, 9);
  for (int i = 0; i < 30; ++i) {
    tick();
    const Vec2 offset = cameras.shake_offset(camera);
    const double amplitude = 10 * (1 - i / 30.0);
    EXPECT_NEAR(std::hypot(offset.x, offset.y), 0.75 * amplitude, 0.2501 * amplitude);
    EXPECT_EQ(cameras.look_at(camera), Vec2(400, 300));
    EXPECT_EQ(cameras.to_world(camera, {7, 8}), Vec2(7, 8));
  }
  tick();
  EXPECT_EQ(cameras.shake_offset(camera), Vec2(0, 0));
}

TEST_F(CamerasTest, ACameraThatLeavesTheStageIsDropped) {
  const NodeId second = add(NodeKind::camera, stage);
  cameras.shake(second, 10, 1);
  remove(camera);
  tick();
  EXPECT_NE(cameras.shake_offset(second), Vec2(0, 0));
  remove(second);
  tick();
  Hasher hasher;
  cameras.hash(hasher);
  EXPECT_EQ(hasher.digest(), Hasher().digest());
}

}  // namespace
}  // namespace phame
