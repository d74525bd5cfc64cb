#include "hand_built_world.hpp"
#include "text/text_layout.hpp"

namespace phame {
namespace {

using enum NodeKind;

struct SpaceTest : testing::Test, HandBuiltWorld {};

TEST_F(SpaceTest, EachHalfOfASizeIsGivenOrDerived) {
  assets.textures.emplace_back(Image{.width = 12, .height = 7, .pixels = {}});
  EXPECT_EQ(space.size(stage), Vec2(800, 600));
  EXPECT_EQ(space.size(add(camera, stage)), Vec2(800, 600));
  EXPECT_EQ(space.size(add(quad, stage)), Vec2(0, 0));
  EXPECT_EQ(space.size(add(circle, stage, {{"radius", {5}}})), Vec2(10, 10));
  EXPECT_EQ(space.size(add(image, stage)), Vec2(0, 0));
  EXPECT_EQ(space.size(add(image, stage, {{"texture", {1}}})), Vec2(12, 7));
  EXPECT_EQ(space.size(add(image, stage, {{"texture", {1}}, {"size", {unset, 30}}})), Vec2(12, 30));
}

TEST_F(SpaceTest, TextIsMeasuredAgainWhenItOrItsStyleChanges) {
  const NodeId label = add(text, stage, {{"text", {heap.make_text("00").number}}});
  const Vec2 before = space.size(label);
  EXPECT_GT(before.x, 10);
  set(label, "text", {heap.make_text("0000").number});
  EXPECT_TRUE(near(space.size(label), {2 * before.x, before.y}));
  set(label, "font_size", {32});
  EXPECT_TRUE(near(space.size(label), {4 * before.x, 2 * before.y}));
  EXPECT_EQ(space.text_layout(label).characters, 4);
}

TEST_F(SpaceTest, TheOriginIsThePivot) {
  const NodeId bar = add(quad, stage, {{"position", {48, 48}}, {"size", {20, 6}}, {"origin", {0.5, 0.5}}});
  EXPECT_EQ(space.stage_box(bar), (Box{{38, 45}, {58, 51}}));
  set(bar, "rotation", {quarter_turn});
  EXPECT_TRUE(near(space.stage_box(bar), {{45, 38}, {51, 58}}));
  EXPECT_EQ(space.stage_box(add(circle, stage, {{"radius", {4}}})), (Box{{-4, -4}, {4, 4}}));
}

TEST_F(SpaceTest, TransformsNest) {
  const NodeId parent = add(group, stage, {{"position", {32, 32}}, {"rotation", {quarter_turn}}, {"scale", {2, 2}}});
  const NodeId child = add(quad, parent, {{"position", {4, 0}}, {"size", {8, 4}}});
  EXPECT_TRUE(near(space.stage_box(child), {{24, 40}, {32, 56}}));
  EXPECT_TRUE(near(space.stage_position(child), {32, 40}));
  EXPECT_TRUE(near(space.to_stage(child, {8, 4}), {24, 56}));
  EXPECT_TRUE(near(space.to_local(child, {24, 56}), {8, 4}));
}

TEST_F(SpaceTest, SkewLeansOneAxis) {
  EXPECT_TRUE(near(space.to_stage(add(group, stage, {{"skew_x", {quarter_turn}}}), {3, 1}), {2, 0}));
  EXPECT_TRUE(near(space.to_stage(add(group, stage, {{"skew_y", {quarter_turn}}}), {3, 1}), {0, 4}));
}

TEST_F(SpaceTest, AScaleOfZeroHasNoLocalPointButThePivot) {
  EXPECT_EQ(space.to_local(add(group, stage, {{"scale", {0, 1}}}), {5, 5}), Vec2(0, 0));
}

TEST_F(SpaceTest, ChildrenArePlacedFromThePivotOrAnAnchor) {
  const NodeId panel = add(quad, stage, {{"position", {100, 100}}, {"size", {40, 20}}, {"origin", {0.5, 0.5}}});
  EXPECT_EQ(space.stage_position(add(quad, panel)), Vec2(100, 100));
  EXPECT_EQ(space.stage_position(add(quad, panel, {{"anchor", {0, 0}}})), Vec2(80, 90));
  EXPECT_EQ(space.stage_position(add(quad, panel, {{"anchor", {1, 1}}, {"position", {-1, 0}}})), Vec2(119, 110));
  EXPECT_EQ(space.stage_position(add(quad, stage, {{"anchor", {0.5, 1}}})), Vec2(400, 600));
}

TEST_F(SpaceTest, AFlipMirrorsTheHitboxAndChildrenWithinTheBox) {
  const NodeId hero = add(quad, stage, {{"position", {100, 0}}, {"size", {20, 10}}, {"flip_x", {1}}});
  EXPECT_EQ(space.stage_box(hero), (Box{{100, 0}, {120, 10}}));
  EXPECT_EQ(space.stage_position(hero), Vec2(100, 0));
  EXPECT_EQ(space.stage_position(add(group, hero, {{"position", {18, 2}}})), Vec2(102, 2));
  set(hero, "hitbox", {0, 0, 5, 4});
  EXPECT_EQ(space.stage_box(hero), (Box{{115, 0}, {120, 4}}));
  set(hero, "flip_y", {1});
  EXPECT_EQ(space.stage_box(hero), (Box{{115, 6}, {120, 10}}));
}

TEST_F(SpaceTest, AHitboxCountsFromTheTopLeft) {
  const NodeId ball = add(circle, stage, {{"radius", {10}}});
  EXPECT_EQ(space.hitbox(ball), (Box{{0, 0}, {20, 20}}));
  set(ball, "hitbox", {8, 8, 4, 4});
  EXPECT_EQ(space.stage_box(ball), (Box{{-2, -2}, {2, 2}}));
}

TEST_F(SpaceTest, AGroupsHitboxIsItsSizeOrElseItsChildren) {
  const NodeId tank = add(group, stage, {{"position", {100, 100}}});
  EXPECT_EQ(space.stage_box(tank), (Box{{100, 100}, {100, 100}}));
  add(circle, tank, {{"position", {20, 20}}, {"radius", {5}}});
  const NodeId barrel = add(quad, add(group, tank), {{"position", {20, 18}}, {"size", {30, 4}}});
  add(group, tank, {{"position", {500, 500}}});
  EXPECT_EQ(space.stage_box(tank), (Box{{115, 115}, {150, 125}}));
  remove(barrel);
  EXPECT_EQ(space.hitbox(tank), (Box{{15, 15}, {25, 25}}));
  set(tank, "size", {8, 9});
  EXPECT_EQ(space.stage_box(tank), (Box{{100, 100}, {108, 109}}));
}

TEST_F(SpaceTest, ARemovedNodeIsPlacedThroughItsLastParent) {
  const NodeId child = add(quad, add(group, stage, {{"position", {10, 20}}}), {{"position", {1, 2}}});
  remove(child);
  EXPECT_EQ(space.stage_position(child), Vec2(11, 22));
}

TEST_F(SpaceTest, StageSpaceLeavesCamerasOut) {
  const NodeId view = add(camera, stage, {{"position", {400, 0}}, {"look_at", {9, 9}}, {"zoom", {3}}});
  const NodeId rock = add(quad, view, {{"position", {5, 6}}, {"size", {1, 1}}, {"parallax", {0.5, 0.5}}});
  EXPECT_EQ(space.stage_box(rock), (Box{{5, 6}, {6, 7}}));
}

}  // namespace
}  // namespace phame
