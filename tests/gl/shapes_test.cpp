#include <limits>

#include "gl/drawn_world.hpp"

namespace phame {
namespace {

using Shapes = DrawnWorld;

TEST_F(Shapes, AnUprightQuadCoversWholePixels) {
  quad(stage, {10.3, 20.6}, {8, 4});
  draw();
  EXPECT_EQ(inked_box(), (Box{{10, 21}, {18, 25}}));
  EXPECT_EQ(count(white), 32);
}

TEST_F(Shapes, QuadsThatAbutLeaveNoSeamAndDoNotOverlapAtAnyScale) {
  const NodeId grid = add(NodeKind::group, stage, {{"position", {32, 32}}});
  for (int x = -42; x < 42; x += 3) {
    for (int y = -42; y < 42; y += 3) quad(grid, {x, y}, {3, 3}, 0x404040, {{"blend", {1}}});
  }
  for (const int side : {64, 96, 77, 133}) {
    for (const double turns : {0, 1, 2}) {
      set(grid, "rotation", {turns * quarter_turn});
      draw({side, side});
      EXPECT_EQ(count(0x404040), side * side) << side << " " << turns;
    }
  }
}

TEST_F(Shapes, AQuadThinnerThanAPixelFades) {
  quad(stage, {10.1, 0}, {0.25, 40});
  draw();
  EXPECT_NEAR(ink(), 10, 0.2);
}

TEST_F(Shapes, ATurnedQuadHasSmoothEdgesAndItsTrueArea) {
  quad(stage, {32, 32}, {30, 20}, white, {{"origin", {0.5, 0.5}}, {"rotation", {0.4}}});
  draw();
  EXPECT_NEAR(ink(), 600, 1);
  EXPECT_GT(64 * 64 - count(black) - count(white), 80);
}

TEST_F(Shapes, CirclesAndEllipsesHaveTheirTrueArea) {
  const NodeId circle = add(NodeKind::circle, stage, {{"position", {32, 32}}, {"radius", {20}}});
  draw();
  EXPECT_NEAR(ink(), maths::pi * 400, 2);
  EXPECT_EQ(inked_box(), (Box{{12, 12}, {52, 52}}));
  set(circle, "size", {60, 20});
  draw();
  EXPECT_NEAR(ink(), maths::pi * 300, 3);
}

TEST_F(Shapes, CornersAreRoundedUpToHalfTheShortSide) {
  const NodeId node = quad(stage, {2, 2}, {60, 20}, white, {{"corner_radius", {8}}});
  draw();
  EXPECT_NEAR(ink(), 1200 - (4 - maths::pi) * 64, 2);
  set(node, "corner_radius", {1000});
  draw();
  EXPECT_NEAR(ink(), 1200 - (4 - maths::pi) * 100, 2);
}

TEST_F(Shapes, AStrokeLiesInsideTheEdge) {
  quad(stage, {10, 10}, {20, 20}, blue, {{"stroke", {2}}, {"stroke_color", rgba(lime)}});
  add(NodeKind::circle, stage,
      {{"position", {48, 48}},
       {"radius", {12}},
       {"color", rgba(red, 0)},
       {"stroke", {3}},
       {"stroke_color", rgba(red)}});
  draw();
  EXPECT_EQ(count(blue), 16 * 16);
  EXPECT_EQ(count(lime), 20 * 20 - 16 * 16);
  EXPECT_NEAR(ink(), maths::pi * (144 - 81), 2);
}

TEST_F(Shapes, AGradientRunsDownOrAlongItsAngleAndFlips) {
  const NodeId node = quad(stage, {0, 0}, {64, 64}, red, {{"color_to", rgba(blue)}});
  draw();
  EXPECT_TRUE(shows(40, 0, 0xFD0002));
  EXPECT_TRUE(shows(5, 63, 0x0200FD));
  set(node, "gradient_angle", {0});
  set(node, "flip_x", {1});
  draw();
  EXPECT_TRUE(shows(0, 40, 0x0200FD));
}

TEST_F(Shapes, DitherMixesTheTwoNearestLevels) {
  const NodeId node = quad(stage, {0, 0}, {64, 64}, 0x101010, {{"color_to", rgba(0x111111)}});
  draw();
  EXPECT_EQ(at(0, 24), at(1, 24));
  set(node, "dither", {1});
  draw();
  int lighter = 0;
  for (int x = 0; x < 64; ++x) lighter += at(x, 24) == 0x111111;
  EXPECT_NEAR(lighter, 24, 4);
}

TEST_F(Shapes, BlendModes) {
  window.background = {0, 0, 1, 1};
  quad(stage, {0, 0}, {64, 64}, 0x804020);
  for (int blend = 0; blend < 5; ++blend) {
    const NodeId group = add(NodeKind::group, stage, {{"blend", {static_cast<double>(blend)}}});
    quad(group, {8 * blend, 0}, {8, 8}, 0x40FF00);
    quad(group, {8 * blend, 8}, {8, 8}, 0x40FF00, {{"alpha", {0.5}}});
  }
  draw();
  const std::array<Rgb, 5> whole{0x40FF00, 0xC0FF20, 0x204000, 0xA0FF20, blue};
  const std::array<Rgb, 5> half{0x60A010, 0xA0C020, 0x504010, 0x90A020, 0x402090};
  for (int blend = 0; blend < 5; ++blend) {
    EXPECT_TRUE(shows(8 * blend, 0, whole[blend])) << blend;
    EXPECT_TRUE(shows(8 * blend, 8, half[blend])) << blend;
  }
}

TEST_F(Shapes, AHugeQuadKeepsItsEdges) {
  quad(stage, {10, 20}, {1e30, 5});
  draw();
  EXPECT_EQ(inked_box(), (Box{{10, 20}, {64, 25}}));
  EXPECT_EQ(count(white), 54 * 5);
}

TEST_F(Shapes, NoValueOfAnyPropertyBreaksTheRestOfThePicture) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  const double picture_texture = flat_texture(4, 4, white);
  // The other types are drawn from what only a whole world keeps.
  for (const NodeKind kind : {NodeKind::group, NodeKind::quad, NodeKind::circle, NodeKind::image, NodeKind::tiled_image,
                              NodeKind::movie_clip, NodeKind::text, NodeKind::camera, NodeKind::canvas}) {
    for_each_property(kind, [&](PlacedProperty property) {
      const Property& row = *property.row;
      const bool numeric =
          row.type == Type::number || row.type == Type::vec2 || row.type == Type::rect || row.type == Type::color;
      if (!numeric || row.storage == Storage::computed) return;
      const NodeId group = add(NodeKind::group, stage);
      for (const double value : {std::nan(""), infinity, -infinity, 1e300, -1e300, 1e-300, 1e12, 0.0}) {
        for (const bool parent : {false, true}) {
          const NodeId node = add(kind, group, {{"size", {9, 9}}, {"rotation", {1}}, {"clip", {1}}});
          if (nodes.kind(node) == NodeKind::text) set(node, "text", {heap.make_text("a b\nc").number});
          if (nodes.kind(node) == NodeKind::image) set(node, "texture", {picture_texture});
          if (parent) quad(node, {0, 0}, {4, 4});
          set(node, row.name, std::vector(builtin_width(row.type), value));
        }
      }
      quad(group, {30, 30}, {4, 4}, lime);
      renderer.draw({view(), {64, 64}});
      EXPECT_EQ(renderer.read_pixels().pixels.at(4 * (31 * 64 + 31) + 1), 255) << row.name;
      remove(group);
    });
  }
}

}  // namespace
}  // namespace phame
