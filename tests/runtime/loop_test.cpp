#include "phame/loop.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <utility>

#include "phame/box_list.hpp"
#include "scratch_folder.hpp"

namespace phame {
namespace {

/// Every port, with a clock that goes on only by resting.
struct FakeMachine final : ClockPort, InputPort, DisplayPort, RendererPort, SoundPort {
  Ports all() { return {this, this, this, this, this}; }

  double now() override { return time; }
  void rest_until(double seconds) override { time = seconds; }
  void poll(const Game& /*game*/, PlayerActions& actions) override { actions = std::exchange(next_actions, {}); }
  [[nodiscard]] Extent drawable() const override { return {400, 100}; }
  [[nodiscard]] Refresh refresh() const override { return {.per_second = 120}; }
  void follow(const WindowRequest& request) override { fullscreen = request.fullscreen; }
  void show(const Frame& frame) override { list.build(frame); }
  void forget() override { log.emplace_back("forget"); }
  void open() override { log.emplace_back("open"); }
  void play(std::span<const VoiceCommand> commands) override {
    if (!commands.empty()) log.emplace_back("sound");
  }
  void stop_all() override { log.emplace_back("stop"); }

  double time = 0;
  PlayerActions next_actions;
  bool fullscreen = false;
  BoxList list;
  std::vector<std::string> log;
};

constexpr const char* looped_scene = R"(phame: 1
window: {size: [100, 100], scale: expand}
assets: {hum: {tone: 200, length: 5}}
stage: [{id: box, type: quad, size: [10, 10], velocity_x: 60}]
on: {key_down: fullscreen = true}
script: [{play: hum}, {defer: {print: bye}}, {wait: 100}]
)";

TEST(Loop, ItTurnsTimeIntoTicksAndDrawsBetweenThem) {
  const ScratchFolder folder;
  Game game(folder.write("game.yaml", looped_scene));
  FakeMachine machine;
  Loop loop(game, machine.all());
  for (int frame = 0; frame < 20; ++frame) ASSERT_TRUE(loop.play_frame()) << game.errors();
  ASSERT_EQ(machine.list.boxes().size(), 1);
  const double drawn_at = machine.list.boxes()[0].transform[4];
  loop.play_frame();
  EXPECT_NEAR(machine.list.boxes()[0].transform[4] - drawn_at, 0.5, 1e-3);
  EXPECT_EQ(game.tick(), 10);
  EXPECT_EQ(machine.list.viewport().stage_size, Point(400, 100));
}

TEST(Loop, ItCarriesInputInAndRequestsOut) {
  const ScratchFolder folder;
  FakeMachine machine;
  Game game(folder.write("game.yaml", looped_scene),
            {.print = [&machine](std::string_view line) { machine.log.emplace_back(line); }});
  Loop loop(game, machine.all());
  loop.play_frame();
  const auto snapshot = game.snapshot();
  machine.next_actions = {.input = {{InputEvent::Kind::down, button_named("f")}}};
  for (int frame = 0; frame < 3; ++frame) loop.play_frame();
  EXPECT_TRUE(machine.fullscreen);

  game.restore(*snapshot);
  loop.jump_to(game);
  loop.play_frame();
  EXPECT_FALSE(machine.fullscreen);
  machine.next_actions = {.close = true};
  loop.run();
  EXPECT_THAT(machine.log, testing::ElementsAre("open", "sound", "forget", "stop", "sound", "bye"));
}

TEST(Loop, WithoutAClockEachFrameIsATick) {
  const ScratchFolder folder;
  Game game(folder.write("game.yaml", "phame: 1\nscript: [wait: 1, quit(3)]"));
  Loop loop(game, {});
  int frames = 0;
  while (loop.play_frame()) ++frames;
  EXPECT_EQ(frames, 61);
  EXPECT_EQ(game.status(), 3);
  Game missing(folder / "missing.yaml");
  EXPECT_FALSE(Loop(missing, {}).play_frame());
}

TEST(BoxList, ItGivesShapesGlyphsAndTilesAndLeavesFiltersOut) {
  const ScratchFolder folder;
  Game game(folder.write("game.yaml", R"(phame: 1
window: {size: [100, 100], background: blue}
stage:
  - {type: quad, position: [10, 20], size: [30, 8], rotation: 90deg, color: red, color_to: lime, stroke: 2, alpha: 0.2}
  - {type: circle, position: [50, 50], radius: 5, blend: add, filters: [{type: blur}]}
  - {type: text, text: I}
  - {type: tilemap, tile_size: 10, rows: ['#.#'], legend: {'#': {color: lime}}}
  - {type: scene3d, size: [50, 50], children: [{type: mesh}]}
)"));
  game.start();
  ASSERT_EQ(game.errors(), "");
  BoxList list;
  list.build({game.view(), {200, 200}});
  EXPECT_EQ(list.background(), (Rgba{0, 0, 1, 1}));
  const std::span<const DrawnBox> boxes = list.boxes();
  ASSERT_EQ(boxes.size(), 5);
  EXPECT_THAT(boxes[0].transform, testing::Pointwise(testing::DoubleNear(1e-6), std::array{0, 2, -2, 0, 20, 40}));
  EXPECT_EQ(boxes[0].area, (Area{{0, 0}, {30, 8}}));
  EXPECT_EQ(boxes[0].color_to, (Rgba{0, 1, 0, 1}));
  EXPECT_EQ(boxes[0].stroke, 2);
  EXPECT_NEAR(boxes[0].alpha, 0.2, 0.01);
  EXPECT_TRUE(boxes[1].is_ellipse);
  EXPECT_EQ(boxes[1].blend, "add");
  ASSERT_NE(boxes[2].sheet, nullptr);
  const Image& glyphs = boxes[2].sheet->image;
  const Extent middle(static_cast<int>(boxes[2].source.corner.x + boxes[2].source.size.x / 2),
                      static_cast<int>(boxes[2].source.corner.y + boxes[2].source.size.y / 2));
  EXPECT_EQ(glyphs.pixels[Image::channels * (middle.y * glyphs.width + middle.x) + 3], 255);
  EXPECT_EQ(boxes[4].color, (Rgba{0, 1, 0, 1}));
}

}  // namespace
}  // namespace phame
