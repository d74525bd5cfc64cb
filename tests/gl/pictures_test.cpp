#include "gl/drawn_world.hpp"
#include "render/frame_builder.hpp"

namespace phame {
namespace {

using Images = DrawnWorld;
using Texts = DrawnWorld;

Rgb checker(int x, int y) { return (x + y) % 2 == 0 ? white : black; }

TEST_F(Images, AreDrawnTexelForPixelAndTinted) {
  const double ramp = texture(5, 3, [](int x, int y) { return static_cast<Rgb>(x * 50 << 16 | y * 100 << 8 | 255); });
  add(NodeKind::image, stage, {{"texture", {ramp}}, {"position", {2, 2}}});
  add(NodeKind::image, stage, {{"texture", {ramp}}, {"position", {2, 10}}, {"flip_x", {1}}, {"color", rgba(red)}});
  add(NodeKind::image, stage, {{"size", {64, 64}}});
  draw();
  for (int i = 0; i < 15; ++i) EXPECT_EQ(at(2 + i % 5, 2 + i / 5), i % 5 * 50 << 16 | i / 5 * 100 << 8 | 255);
  EXPECT_EQ(at(2, 10), 200 << 16);
  EXPECT_EQ(at(1, 1), black);
}

TEST_F(Images, AreSmoothUnlessTheyArePixelArt) {
  add(NodeKind::image, stage, {{"texture", {texture(2, 2, checker)}}, {"size", {64, 64}}});
  draw();
  EXPECT_TRUE(shows(32, 0, 0x7C7C7C));
  window.pixel_art = true;
  draw();
  EXPECT_EQ(count(white), 2 * 32 * 32);
  EXPECT_EQ(count(black), 2 * 32 * 32);
}

TEST_F(Images, PixelArtKeepsEveryTexelAtHalfAPixel) {
  window.pixel_art = true;
  add(NodeKind::image, stage, {{"texture", {texture(8, 8, checker)}}, {"position", {10.5, 10.5}}});
  draw();
  for (int i = 0; i < 64; ++i) EXPECT_EQ(at(11 + i % 8, 11 + i / 8), checker(i % 8, i / 8));
}

TEST_F(Images, ShrinkToTheirAverageInTheAtlasOrAlone) {
  for (const int side : {64, 600}) {
    add(NodeKind::image, stage, {{"texture", {texture(side, side, checker)}}, {"size", {7, 7}}});
    draw();
    for (int x = 0; x < 7; ++x) EXPECT_TRUE(shows(x, 3, 0x808080, 3)) << side;
  }
}

TEST_F(Images, NeverBleedIntoTheirNeighbours) {
  const std::array colors{red, lime, blue};
  std::array<NodeId, 9> shown{};
  for (int i = 0; i < 9; ++i) {
    shown[i] = add(NodeKind::image, stage,
                   {{"texture", {flat_texture(33 + i, 37, colors[i % 3])}},
                    {"position", {i % 3 * 21.0, std::floor(i / 3.0) * 21}}});
  }
  for (const int side : {1, 2, 5, 20}) {
    for (const NodeId node : shown) set(node, "size", {1.0 * side, 1.0 * side});
    draw();
    for (const Rgb color : colors) EXPECT_EQ(count(color), 3 * side * side) << side;
  }
}

TEST_F(Images, MoreThanTheAtlasHoldsAreAllDrawn) {
  for (int i = 0; i < 6; ++i) add(NodeKind::image, stage, {{"texture", {flat_texture(256, 256, red)}}});
  text("a");
  FrameBuilder builder(512);
  builder.build(view(), fit_stage(window, {64, 64}), PoseReader(view()));
  EXPECT_EQ(builder.list().instances().size(), 7);
  EXPECT_NE(builder.list().batches().front().material.sheet, 0);
}

TEST_F(Texts, SmallTextStandsOnAWholePixel) {
  text("H", {{"position", {4, 4.3}}, {"font_size", {13}}});
  draw();
  // Hinting makes the stem as strong in its first and last rows as in the middle.
  const Box box = inked_box();
  EXPECT_EQ(box.max.y, 16);
  EXPECT_TRUE(shows(5, 15, at(5, 14), 8));
  EXPECT_TRUE(shows(5, static_cast<int>(box.min.y), at(5, 14), 8));
}

TEST_F(Texts, AreSharpAtAnyScaleAndAngle) {
  // The letter I is a box of 202 by 1493 font units.
  resize({400, 400});
  const NodeId node = text("I", {{"position", {200, 200}}, {"origin", {0.5, 0.5}}, {"font_size", {10}}});
  for (const double scale : {4, 15, 40}) {
    for (const double rotation : {0.0, 0.5}) {
      set(node, "scale", {scale, scale});
      set(node, "rotation", {rotation});
      draw();
      const Vec2 size = Vec2(202, 1493) * scale * 10.0 / 2048.0;
      EXPECT_NEAR(ink(), size.x * size.y, size.x * size.y / 40) << scale;
      EXPECT_LT(400 * 400 - count(black) - count(white), 2 * (size.x + size.y) * 2) << scale;
    }
  }
}

TEST_F(Texts, UseEveryPixelOfADenseScreen) {
  const NodeId node = text("æøå", {{"font_size", {12}}});
  draw({128, 128});
  const Image dense = picture;
  resize({128, 128});
  set(node, "font_size", {24});
  draw();
  EXPECT_GT(ink(), 200);
  EXPECT_EQ(picture.pixels, dense.pixels);
}

TEST_F(Texts, RevealTheirCharactersInOrder) {
  const NodeId node = text("II II", {{"reveal", {0.2}}});
  draw();
  const double letter = ink();
  EXPECT_GT(letter, 10);
  for (const auto& [reveal, letters] : {std::pair(0.0, 0), {0.59, 2}, {0.6, 2}, {0.8, 3}, {1.0, 4}}) {
    set(node, "reveal", {reveal});
    draw();
    EXPECT_NEAR(ink(), letter * letters, 1) << reveal;
  }
}

TEST_F(Texts, AlignWithinAGivenSize) {
  text("I", {{"size", {64, 64}}, {"align", {1}}});
  draw();
  EXPECT_NEAR(inked_box().centre().x, 32, 0.5);
}

TEST_F(Texts, ATweenedSizeDoesNotGrowTheAtlasWithoutBound) {
  resize({1280, 720});
  const NodeId node = text("Game over");
  FrameBuilder builder(16384);
  for (int frame = 0; frame < 1000; ++frame) {
    set(node, "font_size", {8 + frame % 500 * 0.3});
    builder.build(view(), fit_stage(window, {1280, 720}), PoseReader(view()));
    ASSERT_EQ(builder.list().instances().size(), 8);
  }
  EXPECT_LE(builder.atlas().side(), 2048);
}

TEST_F(Texts, MoreThanTheAtlasHoldsAreAllDrawnAndLaterSharpAgain) {
  resize({1280, 720});
  std::vector<NodeId> nodes_of_text(20);
  for (int i = 0; i < 20; ++i) nodes_of_text[i] = text("ABCDEFGHKM", {{"font_size", {100.0 + i}}});
  FrameBuilder builder(512);
  const auto build = [&] { builder.build(view(), fit_stage(window, {1280, 720}), PoseReader(view())); };
  build();
  EXPECT_EQ(builder.list().instances().size(), 200);
  EXPECT_GT(builder.atlas().coarseness(), 0);

  for (const NodeId node : nodes_of_text) set(node, "font_size", {20});
  for (int frame = 0; frame < 60; ++frame) build();
  EXPECT_EQ(builder.list().instances().size(), 200);
  EXPECT_EQ(builder.atlas().coarseness(), 0);
}

struct Canvases : DrawnWorld {
  using Kind = CanvasShape::Kind;

  void polygon(const std::vector<Vec2>& points) {
    drawing.points = points;
    drawing.shapes = {{.kind = Kind::polygon, .count = static_cast<std::uint32_t>(points.size())}};
    draw();
  }

  NodeId canvas = add(NodeKind::canvas, stage);
  CanvasDrawing& drawing = canvases[canvas];
};

TEST_F(Canvases, DrawFromTheirTopLeft) {
  set(canvas, "size", {20, 20});
  set(canvas, "origin", {1, 1});
  set(canvas, "position", {30, 30});
  drawing.shapes = {{.kind = Kind::rect, .at = {1, 2}, .extent = {3, 4}}};
  draw();
  EXPECT_EQ(inked_box(), (Box{{11, 12}, {14, 16}}));
}

TEST_F(Canvases, DrawLinesCirclesImagesAndText) {
  drawing.shapes = {{.kind = Kind::line, .at = {2, 10}, .extent = {20, 10}, .measure = 1}};
  draw();
  EXPECT_EQ(inked_box(), (Box{{2, 10}, {20, 11}}));
  drawing.shapes = {{.kind = Kind::line, .at = {10, 10}, .extent = {40, 50}, .measure = 2}};
  draw();
  EXPECT_NEAR(ink(), 100, 2);
  drawing.shapes = {{.kind = Kind::circle, .at = {30, 30}, .measure = 10}};
  draw();
  EXPECT_NEAR(ink(), maths::pi * 100, 2);
  drawing.shapes = {{.kind = Kind::image, .at = {5, 6}, .first = static_cast<std::uint32_t>(flat_texture(3, 2, red))}};
  draw();
  EXPECT_EQ(inked_box(), (Box{{5, 6}, {8, 8}}));

  drawing.texts = "-Hi";
  drawing.shapes = {{.kind = Kind::text, .at = {5, 6}, .measure = 16, .first = 1, .count = 2}};
  draw();
  const Image on_canvas = picture;
  drawing.shapes.clear();
  text("Hi", {{"position", {5, 6}}});
  draw();
  EXPECT_EQ(picture.pixels, on_canvas.pixels);
}

TEST_F(Canvases, FillConcaveAndCrossingPolygonsExactly) {
  polygon({{2, 2}, {62, 2}, {62, 62}, {32, 22.5}, {2, 62}});
  EXPECT_NEAR(ink(), 3600 - 30 * 39.5, 0.5);
  EXPECT_EQ(at(32, 40), black);
  polygon({{0, 0}, {64, 64}, {64, 0}, {0, 64}});
  EXPECT_NEAR(ink(), 2048, 1);
  polygon({{-1e12, -1e12}, {1e12, 1e12}, {-1e12, 1e12}});
  EXPECT_NEAR(ink(), 2048, 1);
}

TEST_F(Canvases, SkipPolygonsWithNoArea) {
  for (const std::vector<Vec2>& points :
       {std::vector<Vec2>{}, {{1, 1}}, {{1, 1}, {9, 9}}, {{0, 0}, {9, 0}, {std::nan(""), 9}}}) {
    polygon(points);
    EXPECT_EQ(ink(), 0);
  }
}

TEST_F(Canvases, ALargePolygonSurvivesTheAtlasGrowing) {
  resize({1000, 1000});
  std::vector<Vec2> saw{{0, 1000}};
  for (int x = 0; x < 1000; x += 20) saw.insert(saw.end(), {{x + 10, 0}, {x + 20, 1000}});
  polygon(saw);
  EXPECT_NEAR(ink(), 500'000, 200);
}

}  // namespace
}  // namespace phame
