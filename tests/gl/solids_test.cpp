#include "gl/drawn_world.hpp"

namespace phame {
namespace {

/// A unit at z = 0 is a pixel, and the origin is at the centre.
struct Solids : DrawnWorld {
  NodeId card(NodeId parent, const Vec3& at, std::initializer_list<Setting> more = {}) {
    return add_with(NodeKind::mesh, parent, {{"position", {at.x, at.y, at.z}}, {"size", {4, 4, 0}}, {"unlit", {1}}},
                    more);
  }
  /// Without the one that draws the scene's picture.
  std::uint32_t calls_to_draw() {
    draw();
    return renderer.draw_calls() - 1;
  }

  NodeId scene = add(NodeKind::scene3d, stage);
  NodeId eye = add(NodeKind::camera3d, scene, {{"position", {0, 0, 32}}, {"fov", {maths::pi / 2}}});
};

TEST_F(Solids, EqualSurfacesAreOneCallHoweverTheyAreMixed) {
  for (int i = 0; i < 300; ++i) {
    card(scene, {i % 20, i / 20, 0}, {{"geometry", {i % 3 * 1.0}}, {"color", rgba(i)}, {"size", {i * 0.01, 1, 1}}});
  }
  EXPECT_EQ(calls_to_draw(), 3);
  set(scene, "shadows", {1});
  card(scene, {0, 0, -5}, {{"size", {60, 60, 1}}, {"unlit", {0}}, {"casts_shadow", {0}}});
  EXPECT_EQ(calls_to_draw(), 3 + 4);
}

TEST_F(Solids, TransparentOnesShareACallUnlessAnotherComesBetween) {
  for (int i = 0; i < 10; ++i) card(scene, {0, 0, i}, {{"alpha", {0.1}}});
  EXPECT_EQ(calls_to_draw(), 1);
  card(scene, {0, 0, 4.5}, {{"alpha", {0.1}}, {"additive", {1}}});
  EXPECT_EQ(calls_to_draw(), 3);
}

TEST_F(Solids, WhatIsOutOfSightIsCulled) {
  for (const Vec3 at : {Vec3(35, 0, 0), {-35, 0, 0}, {0, 35, 0}, {0, -35, 0}, {0, 0, 33}, {0, 0, -970}})
    card(scene, at);
  EXPECT_EQ(calls_to_draw(), 0);
  card(scene, {33, 0, 0});
  EXPECT_EQ(calls_to_draw(), 1);
  EXPECT_EQ(count(white), 4);
}

TEST_F(Solids, ASceneIsDrawnAgainOnlyWhenItChanges) {
  const NodeId node = card(scene, {0, 0, 0}, {{"unlit", {0}}});
  const NodeId lamp = add(NodeKind::point_light, scene);
  const std::vector<std::pair<NodeId, Setting>> changes{
      {node, {"position", {1}}},  {node, {"color", {0.5}}},      {node, {"segments", {2}}},
      {node, {"shininess", {2}}}, {node, {"double_sided", {1}}}, {node, {"texture", {flat_texture(2, 2, red)}}},
      {lamp, {"range", {5}}},     {eye, {"fov", {1}}},           {scene, {"fog_far", {99}}},
      {scene, {"antialias", {0}}}};
  EXPECT_EQ(calls_to_draw(), 1);
  for (const auto& [target, setting] : changes) {
    EXPECT_EQ(calls_to_draw(), 0);
    set(target, setting.property, setting.value);
    EXPECT_EQ(calls_to_draw(), 1) << setting.property;
  }
}

TEST_F(Solids, MeshesAndCamerasAreDrawnBetweenTicks) {
  const NodeId arm = add(NodeKind::node3d, scene, {{"rotation", {0, 0, 3}}});
  const NodeId node = card(arm, {10, 0, 0});
  PoseHistory history;
  history.capture(view());
  nodes.begin_tick();
  set(arm, "rotation", {0, 0, -3});
  set(node, "scale", {3, 1, 1});
  set(eye, "position", {0, 8, 32});
  draw({64, 64}, &history, 0.5);
  EXPECT_EQ(inked_box(), (Box{{18, 34}, {26, 38}})) << "the arm turns the short way, through half a turn";
  nodes.snap(eye);
  draw({64, 64}, &history, 0.5);
  EXPECT_EQ(inked_box(), (Box{{18, 38}, {26, 42}}));
}

}  // namespace
}  // namespace phame
