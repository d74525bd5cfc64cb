#include "gl/drawn_world.hpp"

namespace phame {
namespace {

using Tree = DrawnWorld;

TEST_F(Tree, AlphaMultipliesAndHiddenNodesHideTheirChildren) {
  quad(add(NodeKind::group, stage, {{"alpha", {0.5}}}), {0, 0}, {8, 8}, white, {{"alpha", {0.5}}});
  quad(add(NodeKind::group, stage, {{"visible", {0}}}), {8, 0}, {8, 8});
  quad(stage, {16, 0}, {8, 8}, white, {{"visible", {0}}});
  draw();
  EXPECT_TRUE(shows(0, 0, 0x404040));
  EXPECT_EQ(inked_box(), (Box{{0, 0}, {8, 8}}));
}

TEST_F(Tree, ALeafAndAParentAreDrawnAlike) {
  const NodeId camera = add(NodeKind::camera, stage, {{"look_at", {40, 30}}, {"zoom", {1.25}}, {"angle", {0.2}}});
  const NodeId node = quad(camera, {4, -3}, {20, 10}, red,
                           {{"color_to", rgba(blue)},
                            {"gradient_angle", {1}},
                            {"rotation", {2.5}},
                            {"scale", {-1.5, 0.75}},
                            {"origin", {0.2, 0.9}},
                            {"flip_x", {1}},
                            {"flip_y", {1}},
                            {"anchor", {0.5, 0.5}},
                            {"parallax", {0.5, 0.25}}});
  draw();
  const Image as_leaf = picture;
  EXPECT_GT(ink(), 100);
  add(NodeKind::group, node);
  draw();
  for (std::size_t i = 0; i < picture.pixels.size(); ++i) ASSERT_NEAR(picture.pixels[i], as_leaf.pixels[i], 1);
}

TEST_F(Tree, SkewLeansAQuad) {
  quad(stage, {40, 0}, {20, 40}, white, {{"skew_x", {maths::pi / 4}}});
  draw();
  EXPECT_NEAR(ink(), 800 * std::sqrt(0.5), 3);
  EXPECT_EQ(at(25, 25), white);
  EXPECT_EQ(at(50, 25), black);
}

TEST_F(Tree, ZOrdersSiblingsAndTiesKeepTheirOrder) {
  for (const int siblings : {12, 1200}) {
    const NodeId group = add(NodeKind::group, stage);
    // Each covers the picture, and its colour is its number.
    for (int i = 1; i <= siblings; ++i)
      quad(group, {0, 0}, {64, 64}, i, {{"z", {std::array{-2.5, 7.0, -0.0, 0.0}[i % 4]}}});
    draw();
    EXPECT_EQ(at(0, 0), siblings - 3);
    for (int i = 0; i < siblings; i += 4) remove(nodes.children(group)[i]);
    draw();
    EXPECT_EQ(at(0, 0), siblings - 1);
  }
}

TEST_F(Tree, ClipsNestAndEndWithTheirNode) {
  const NodeId outer = add(NodeKind::group, stage, {{"position", {8, 8}}, {"size", {24, 16}}, {"clip", {1}}});
  const NodeId inner = add(NodeKind::group, outer, {{"position", {4, -4}}, {"size", {99, 8}}, {"clip", {1}}});
  quad(inner, {-99, -99}, {999, 999}, red);
  quad(stage, {40, 40}, {4, 4}, lime);
  draw();
  EXPECT_EQ(count(red), 20 * 4);
  EXPECT_EQ(count(lime), 16);
}

TEST_F(Tree, TurnedClipsCutSmoothlyAndNest) {
  const auto turned_clip = [&](NodeId parent, Vec2 at) {
    return add(NodeKind::group, parent,
               {{"position", {at.x, at.y}},
                {"size", {30, 30}},
                {"origin", {0.5, 0.5}},
                {"rotation", {maths::pi / 4}},
                {"clip", {1}}});
  };
  const NodeId outer = turned_clip(stage, {32, 32});
  const NodeId filler = quad(outer, {-99, -99}, {999, 999});
  draw();
  EXPECT_NEAR(ink(), 900, 10);
  remove(filler);
  quad(turned_clip(turned_clip(outer, {0, 0}), {0, 0}), {-99, -99}, {999, 999});
  draw();
  // A regular octagon.
  EXPECT_NEAR(ink(), 900 * 2 * (std::sqrt(2) - 1), 16);
}

TEST_F(Tree, ACameraSmallerThanTheStageClips) {
  const NodeId camera = add(NodeKind::camera, stage, {{"position", {32, 0}}, {"size", {16, 64}}});
  quad(camera, {-99, -99}, {999, 999});
  draw();
  EXPECT_EQ(inked_box(), (Box{{32, 0}, {48, 64}}));
}

TEST_F(Tree, FarOutInAWorldPositionsAreStillExact) {
  const NodeId camera = add(NodeKind::camera, stage, {{"look_at", {1e10, -1e10}}});
  quad(camera, {1e10 + 3, -1e10 + 5}, {2, 2});
  draw();
  EXPECT_EQ(inked_box(), (Box{{35, 37}, {37, 39}}));
}

TEST_F(Tree, WhatIsOffTheScreenIsCulledButNotWhatReachesIn) {
  quad(stage, {200, 0}, {8, 8});
  draw();
  EXPECT_EQ(renderer.draw_calls(), 0);
  quad(stage, {200, 10}, {50, 2}, white, {{"rotation", {maths::pi}}, {"scale", {3, 1}}});
  draw();
  EXPECT_EQ(inked_box(), (Box{{50, 8}, {64, 10}}));
}

TEST_F(Tree, ShapesTextsAndImagesOfManyTexturesAreOneDrawCall) {
  for (int i = 0; i < 100; ++i) {
    add(NodeKind::image, stage, {{"texture", {flat_texture(3, 5, i)}}, {"blend", {static_cast<double>(i % 2)}}});
    add(NodeKind::circle, stage, {{"radius", {3}}});
    quad(stage, {900, 0}, {4, 4}, red, {{"blend", {2}}});
    text("a");
  }
  draw();
  EXPECT_EQ(renderer.draw_calls(), 1);
}

TEST_F(Tree, ALargeBoxIsDrawnApartFromWhatNeedsAHeavierShader) {
  quad(stage, {0, 0}, {640, 640}, blue);
  quad(stage, {0, 0}, {4, 4}, red);
  text("a");
  draw();
  EXPECT_EQ(renderer.draw_calls(), 2);
}

TEST_F(Tree, LooksThatDifferInAnythingAreToldApart) {
  quad(stage, {0, 0}, {4, 4}, red);
  quad(stage, {8, 0}, {4, 4}, lime);
  quad(stage, {16, 0}, {4, 4}, blue, {{"visible", {0}}});
  quad(stage, {24, 0}, {4, 5}, blue);
  quad(stage, {32, 0}, {4, 5}, blue, {{"stroke", {1}}});
  draw();
  EXPECT_EQ(count(red), 16);
  EXPECT_EQ(count(lime), 16);
  EXPECT_EQ(count(blue), 20 + 6);
}

TEST_F(Tree, ThousandsOfSiblingsWithGapsAreEachDrawn) {
  const NodeId group = add(NodeKind::group, stage);
  const NodeId model = quad(group, {-9, 0}, {1, 1});
  for (int i = 0; i < 64 * 64; ++i) {
    const NodeId node = copy(model, group, {i % 64, i >> 6});
    if (i % 4 == 0) remove(node);
    if (i % 4 == 2 && i > 999) set(node, "size", {1 + i * 1e-5, 1});
  }
  draw();
  EXPECT_EQ(count(white), 48 * 64);
  EXPECT_EQ(renderer.draw_calls(), 1);
}

TEST_F(Tree, BarsTakeTheirColourAndNothingIsDrawnOverThem) {
  window.bar_color = {0, 0, 1, 1};
  window.background = {1, 0, 0, 1};
  quad(stage, {-99, 0}, {999, 32});
  draw({200, 128});
  EXPECT_EQ(count(blue), 72 * 128);
  EXPECT_EQ(count(white), 128 * 64);
  EXPECT_EQ(at(36, 64), red);
}

TEST_F(Tree, ShowDrawsUprightOnTheDefaultFramebuffer) {
  quad(stage, {0, 63}, {1, 1}, red);
  draw();
  renderer.show({view(), {64, 64}});
  constexpr unsigned framebuffer = 0x8D40;
  constexpr unsigned rgba_format = 0x1908;
  constexpr unsigned unsigned_byte = 0x1401;
  std::array<std::uint8_t, 4> bottom_left{};
  reinterpret_cast<void (*)(unsigned, unsigned)>(GlContext::find_function("glBindFramebuffer"))(framebuffer, 0);
  reinterpret_cast<void (*)(int, int, int, int, unsigned, unsigned, void*)>(GlContext::find_function("glReadPixels"))(
      0, 0, 1, 1, rgba_format, unsigned_byte, bottom_left.data());
  EXPECT_EQ(bottom_left, (std::array<std::uint8_t, 4>{255, 0, 0, 255}));
}

struct Interpolation : DrawnWorld {
  void begin_tick() {
    history.capture(view());
    nodes.begin_tick();
  }
  void draw_halfway() { draw({64, 64}, &history, 0.5); }

  PoseHistory history;
};

TEST_F(Interpolation, MovesScalesAndFadesBetweenTicks) {
  const NodeId group = add(NodeKind::group, stage);
  const NodeId node = quad(group, {0, 0}, {4, 4});
  begin_tick();
  set(group, "position", {0, 40});
  set(node, "position", {20, 0});
  set(node, "scale", {3, 1});
  set(node, "alpha", {0});
  draw_halfway();
  EXPECT_EQ(inked_box(), (Box{{10, 20}, {18, 24}}));
  EXPECT_TRUE(shows(10, 20, 0x808080));
}

TEST_F(Interpolation, TurnsTheShortWayAndMirrorsAtOnce) {
  const NodeId node = quad(stage, {32, 32}, {20, 2}, white, {{"rotation", {3}}});
  begin_tick();
  set(node, "rotation", {-3});
  set(node, "scale", {1, -1});
  draw_halfway();
  EXPECT_EQ(inked_box(), (Box{{12, 32}, {32, 34}}));
}

TEST_F(Interpolation, SkipsNodesThatAreNewOrSnapped) {
  const NodeId node = quad(stage, {0, 0}, {4, 4});
  begin_tick();
  set(node, "position", {40, 40});
  nodes.snap(node);
  quad(stage, {50, 50}, {4, 4});
  draw_halfway();
  EXPECT_EQ(inked_box(), (Box{{40, 40}, {54, 54}}));
}

TEST_F(Interpolation, MovesCameras) {
  const NodeId camera = add(NodeKind::camera, stage);
  quad(camera, {32, 32}, {4, 4});
  cameras.update(1, 1, false);
  begin_tick();
  set(camera, "look_at", {42, 32});
  set(camera, "zoom", {3});
  cameras.update(1, 1, false);
  draw_halfway();
  EXPECT_EQ(inked_box(), (Box{{22, 32}, {30, 40}}));
}

}  // namespace
}  // namespace phame
