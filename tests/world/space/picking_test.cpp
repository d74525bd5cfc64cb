#include "world/space/picking.hpp"

#include "hand_built_world.hpp"

namespace phame {
namespace {

using enum NodeKind;

struct PickingTest : testing::Test, HandBuiltWorld {
  [[nodiscard]] NodeId at(double x, double y) const { return pick_node(space, cameras, {x, y}); }
  NodeId square(NodeId parent) { return add(quad, parent, {{"size", {40, 40}}}); }
};

TEST_F(PickingTest, TheLastDrawnWins) {
  const NodeId first = square(stage);
  const NodeId second = square(stage);
  EXPECT_EQ(at(0, 0), second);
  EXPECT_EQ(at(40, 0), stage);
  set(first, "z", {1});
  EXPECT_EQ(at(0, 0), first);
  const NodeId child = square(first);
  set(child, "z", {-5});
  EXPECT_EQ(at(0, 0), child);
}

TEST_F(PickingTest, HiddenUntouchableAndFlattenedNodesTakeTheirChildrenWithThem) {
  const NodeId below = square(stage);
  square(add(group, stage, {{"visible", {0}}}));
  square(add(group, stage, {{"touchable", {0}}}));
  square(add(group, stage, {{"scale", {0, 0}}}));
  remove(square(stage));
  EXPECT_EQ(at(5, 5), below);
}

TEST_F(PickingTest, CirclesAreRoundAndBoxesTurn) {
  const NodeId ball = add(circle, stage, {{"position", {100, 100}}, {"radius", {10}}});
  EXPECT_EQ(at(107, 107), ball);
  EXPECT_EQ(at(108, 108), stage);
  const NodeId diamond = add(quad, stage, {{"position", {300, 0}}, {"size", {40, 40}}, {"rotation", {maths::pi / 4}}});
  EXPECT_EQ(at(290, 30), diamond);
  EXPECT_EQ(at(320, 5), stage);
}

TEST_F(PickingTest, ClipCutsChildrenOff) {
  const NodeId child = square(add(group, stage, {{"size", {10, 10}}, {"clip", {1}}}));
  EXPECT_EQ(at(9, 9), child);
  EXPECT_EQ(at(11, 9), stage);
}

TEST_F(PickingTest, ItSeesThroughCamerasAndParallax) {
  const NodeId view = add(camera, stage, {{"look_at", {0, 0}}, {"zoom", {2}}});
  const NodeId crate = square(view);
  EXPECT_EQ(at(479, 379), crate);
  EXPECT_EQ(at(10, 10), stage);
  EXPECT_EQ(screen_centre(space, cameras, crate), Vec2(440, 340));
  set(view, "zoom", {1});
  set(crate, "parallax", {0, 0});
  EXPECT_EQ(at(10, 10), crate);
}

TEST_F(PickingTest, TheCentreOfAGroupIsThatOfItsChildren) {
  const NodeId button = add(group, stage, {{"position", {100, 200}}});
  square(button);
  EXPECT_EQ(screen_centre(space, cameras, button), Vec2(120, 220));
  EXPECT_EQ(screen_centre(space, cameras, stage), Vec2(400, 300));
}

}  // namespace
}  // namespace phame
