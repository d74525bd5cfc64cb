#include <gmock/gmock.h>

#include <set>

#include "gl/drawn_world.hpp"

namespace phame {
namespace {

struct ScrollingTest : DrawnWorld {
  ScrollingTest() {
    window.pixel_art = true;
    set(camera, "smoothing", {20});
    set(camera, "zoom", {2});
    set(camera, "follow", {node_slot(hero).number});
  }

  /// Walks the hero on for a tick, and calls `look` for each of three frames of it.
  template <typename Look>
  void walk(double step, Look look) {
    history.capture(view());
    nodes.begin_tick();
    set(hero, "position", {nodes.get(Column::x, hero) + step, 0});
    cameras.update(1.0 / 60, 1.0 / 60, false);
    for (const double blend : {0.3, 0.65, 1.0}) look(blend);
  }
  [[nodiscard]] int left_edge(Rgb color, int y) const {
    int x = 0;
    while (at(x, y) != color) ++x;
    return x;
  }

  NodeId camera = add(NodeKind::camera, stage, {});
  NodeId hero = quad(camera, {0, 0}, {2, 2}, red);
  PoseHistory history;
};

TEST_F(ScrollingTest, ThingsThatStandStillKeepTheirDistance) {
  quad(camera, {0, 4}, {2, 2}, lime);
  quad(camera, {5.2, 4}, {2, 2}, blue);
  std::set<int> places;
  std::set<int> distances;
  for (int tick = 0; tick < 15; ++tick) {
    walk(0.37, [&](double blend) {
      draw({64, 64}, &history, blend);
      places.insert(left_edge(lime, 41));
      distances.insert(left_edge(blue, 41) - left_edge(lime, 41));
    });
  }
  EXPECT_GT(places.size(), 5);
  EXPECT_THAT(distances, testing::ElementsAre(10));
}

TEST_F(ScrollingTest, TheFollowedNodeStaysOnOnePixel) {
  for (int tick = 0; tick < 60; ++tick) walk(0.73, [](double /*blend*/) {});
  std::set<int> places;
  for (int tick = 0; tick < 15; ++tick) {
    walk(0.73, [&](double blend) {
      draw({64, 64}, &history, blend);
      places.insert(left_edge(red, 33));
    });
  }
  EXPECT_EQ(places.size(), 1);
}

}  // namespace
}  // namespace phame
