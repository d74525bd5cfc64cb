#include "world/movement/mover.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "random_maps.hpp"

namespace phame {
namespace {

/// By points on a fine grid over the box and its edges, which owes nothing to the shapes that movement uses.
bool is_in_solid(const LiveMap& map, const Box& box) {
  constexpr double inset = 1e-4;
  const MapLayout& layout = map.layout();
  const Vec2 size = box.size() - 2 * inset;
  const MapCell points = MapCell(size / 4.0) + 1;
  for (int i = 0; i <= points.x; ++i) {
    for (int j = 0; j <= points.y; ++j) {
      const Vec2 point = box.min + inset + size * Vec2(i, j) / Vec2(points);
      const MapCell cell = layout.cell_at(point);
      const TileShape shape = map.shape_at(cell);
      if (shape.solidity != Solidity::solid) continue;
      const Vec2 within = (point - layout.corner_of(cell)) / layout.tile_size;
      if (1 - within.y <= std::lerp(shape.left, shape.right, within.x)) return true;
    }
  }
  return false;
}

struct MoverTest : testing::Test {
  double between(double low, double high) { return low + (high - low) * random.unit(); }

  /// Half of all numbers are whole, since edges that coincide are the hard case.
  double awkward(double low, double high) {
    const double value = between(low, high);
    return random.below(2) == 0 ? std::round(value) : value;
  }

  MovedBody free_body(const Terrain& terrain) {
    for (;;) {
      const Vec2 size{awkward(1, 24), awkward(1, 24)};
      const Vec2 corner = -size * Vec2(awkward(0, 1), awkward(0, 1));
      const Vec2 extent = terrain.map.layout().extent();
      const MovedBody body{{awkward(0, extent.x), awkward(0, extent.y)}, {corner, corner + size}};
      terrain.gather(body.box(), scratch);
      if (std::ranges::none_of(scratch, [&](const Obstacle& one) { return one.holds(body.box()); })) return body;
    }
  }

  Vec2 any_move() {
    const double reach = std::array{1.0, 6.0, 6.0, 40.0, 300.0}[random.below(5)];
    return {awkward(-reach, reach), awkward(-reach / 2, reach)};
  }

  Sides move(const Terrain& terrain, MovedBody& body, Vec2 by, bool drops = false) {
    Mover mover(terrain, body, scratch, drops);
    const Sides sides = mover.move(by);
    body = mover.body();
    return sides;
  }

  Random random{4};
  std::vector<Obstacle> scratch;
};

TEST_F(MoverTest, ABodyNeverEndsInsideASolid) {
  std::vector<MapLayout> layouts = test_layouts({20, 20});
  layouts.insert(layouts.end(), 15, {.cells = {20, 20}});
  layouts.insert(layouts.end(), 15, {.cells = {20, 20}, .tile_size = {9.7, 21.3}, .origin = {-3.1, 0.7}});
  int stops = 0;
  for (const MapLayout& layout : layouts) {
    const bool square = layout.orientation == Orientation::orthogonal;
    const LiveMap map = make_map(layout, random, between(0.1, 0.4), square ? test_shapes.size() : 2);
    const Effort effort;
    const Terrain terrain{map, effort};
    for (int i = 0; i < 50; ++i) {
      MovedBody body = free_body(terrain);
      for (int j = 0; j < 20; ++j) {
        const Vec2 by = any_move();
        const Sides sides = move(terrain, body, by, random.below(8) == 0);
        ASSERT_FALSE(is_in_solid(map, body.box())) << "body " << i << ", move " << j;
        if (sides.bottom) {
          ASSERT_TRUE(Mover(terrain, body, scratch).on_ground());
        }
        stops += static_cast<int>(sides.left || sides.right);
      }
    }
  }
  EXPECT_GT(stops, 5000);
}

TEST_F(MoverTest, OneLongMoveEndsWhereManyShortOnesDo) {
  for (int i = 0; i < 30; ++i) {
    const LiveMap map = make_map({.cells = {40, 12}}, random, between(0.05, 0.3), test_shapes.size());
    const Effort effort;
    const Terrain terrain{map, effort};
    for (int j = 0; j < 40; ++j) {
      MovedBody at_once = free_body(terrain);
      move(terrain, at_once, {0, j % 4 == 0 ? 0 : 50});
      MovedBody by_steps = at_once;
      Vec2 by{0, 0};
      by[j % 5 == 0 ? 1 : 0] = between(-300, 300);
      move(terrain, at_once, by);
      for (int step = 0; step < 128; ++step) {
        move(terrain, by_steps, by / 128.0);
        ASSERT_FALSE(is_in_solid(map, by_steps.box()));
      }
      ASSERT_NEAR(at_once.pivot.x, by_steps.pivot.x, 1e-5);
      ASSERT_NEAR(at_once.pivot.y, by_steps.pivot.y, 1e-5);
    }
  }
}

TEST_F(MoverTest, ABodyKeepsItsPaceAndFootingOverAnyUnbrokenGround) {
  constexpr TileId block = 1;
  constexpr TileId up = 4;
  constexpr TileId down = 5;
  constexpr TileId low_half = 6;
  constexpr TileId high_half = 7;
  for (int i = 0; i < 40; ++i) {
    const MapLayout layout{.cells = {60, 120}, .tile_size = {awkward(8, 24), awkward(8, 24)}};
    LiveMap map = make_map(layout, random, 0, 1);
    const auto lay = [&map](int column, int row, TileId tile) {
      for (; row < 120; ++row, tile = block) map.set_tile(0, {column, row}, tile);
    };
    for (int column = 0, ground = 60; column < 59; ++column) {
      switch (random.below(4)) {
        case 0: lay(column, --ground, up); break;
        case 1: lay(column, ground++, down); break;
        case 2:
          lay(column++, --ground, low_half);
          lay(column, ground, high_half);
          break;
        default: lay(column, ground, block);
      }
    }
    const Effort effort;
    const Terrain terrain{map, effort};
    MovedBody body{{30, 0}, {{-awkward(1, 20), -awkward(1, 20)}, {awkward(0, 20), 0}}};
    ASSERT_TRUE(move(terrain, body, {0, 1e9}).bottom);
    for (const double direction : {1, -1}) {
      while (direction > 0 ? body.pivot.x < layout.extent().x - 110 : body.pivot.x > 70) {
        const double pace = direction * awkward(0.1, random.below(8) == 0 ? 60 : 4);
        const double goal = body.pivot.x + pace;
        ASSERT_TRUE(move(terrain, body, {pace, 0.01}).bottom);
        ASSERT_EQ(body.pivot.x, goal);
      }
    }
  }
}

TEST_F(MoverTest, AStoppedBodyIsFlushAndNeverPastTheEdge) {
  LiveMap map = make_map({.cells = {3, 1}, .tile_size = {33.3, 33.3}}, random, 1, 1);
  map.set_tile(0, {1, 0}, 0);
  for (int i = 0; i < 1000; ++i) {
    MovedBody body{{50, 10}, {{-between(0, 9), 0}, {between(1, 9), 5}}};
    ASSERT_TRUE(move({map, Effort()}, body, {1e300, 0}).right);
    ASSERT_LE(body.box().max.x, 66.6);
    ASSERT_DOUBLE_EQ(body.box().max.x, 66.6);
    ASSERT_TRUE(move({map, Effort()}, body, {-1e300, 0}).left);
    ASSERT_GE(body.box().min.x, 33.3);
    ASSERT_DOUBLE_EQ(body.box().min.x, 33.3);
  }
}

}  // namespace
}  // namespace phame
