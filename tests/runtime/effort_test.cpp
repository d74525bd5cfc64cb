#include <fmt/core.h>
#include <gmock/gmock.h>

#include <ostream>
#include <utility>

#include "phame/box_list.hpp"
#include "phame/game.hpp"
#include "scratch_folder.hpp"
#include "world/spent.hpp"

namespace phame {
namespace {

/// What fills the stage in the first tick, and a step that is then slow.
struct SlowStep {
  const char* name;
  const char* set_up;
  const char* step;
};

void PrintTo(const SlowStep& slow, std::ostream* out) { *out << slow.name; }

constexpr const char* crowded_scene = R"(phame: 1
events: {{ping: {{}}}}
vars:
  last as node: none
  points as list of vec3: []
prefabs:
  Dot: {{type: quad, size: 1, functions: {{shout(): {{emit: ping}}}}}}
  Ledge: {{type: quad, size: 1, solid: true, y: 900}}
  Ball: {{type: mesh}}
  Shape: {{type: mesh, geometry: {{positions: '${{points}}'}}}}
  Holder: {{type: node3d}}
  Eye: {{type: camera, size: 1}}
  Ear: {{script: {{await: ping, from: stage, where: x > 0}}}}
stage:
  - {{id: box}}
  - {{id: other, children: [{{id: inner}}]}}
  - {{type: quad, id: probe, size: 1}}
  - {{type: text, id: label}}
  - {{type: row, id: line}}
  - {{type: scene3d, id: view, children: [{{type: mesh, id: solid}}]}}
  - type: tilemap
    id: level
    tile_size: 1
    legend: {{'#': {{color: red, solid: true}}}}
    children: [{{type: quad, id: hero, size: 1}}]
script:
  - last = box
  - {{repeat: 900, do: [{}]}}
  - level.rows = label.text
  - wait: 0
  - loop: [{}]
)";

constexpr const char* into_box = "{spawn: Dot, into: box}";
constexpr const char* chain = "{spawn: Dot, into: last, as: made}, last = made";
constexpr const char* into_view = "{spawn: Ball, into: view}";
constexpr const char* long_label = "label.text += 'some words '";
constexpr const char* wide_map = "label.text += '..........', hero.width = 9000";

class EndlessLoopOf : public testing::TestWithParam<SlowStep> {
  // At the real limits each takes seconds. The loop may make 10,000 passes.
  void SetUp() override { most_left_ = std::exchange(Spent::most_left, 10'000); }
  void TearDown() override { Spent::most_left = most_left_; }

  std::uint32_t most_left_ = 0;
};

TEST_P(EndlessLoopOf, EndsByItsEffortLongBeforeItsPassesRunOut) {
  const ScratchFolder folder;
  Game game(folder.write("main.yaml", fmt::format(crowded_scene, GetParam().set_up, GetParam().step)));
  game.step();
  ASSERT_EQ(game.errors(), "");
  game.step();
  EXPECT_THAT(game.errors(), testing::ContainsRegex("main.yaml:[0-9]+:[0-9]+: .*steps of searching"));
}

INSTANTIATE_TEST_SUITE_P(
    Steps, EndlessLoopOf,
    testing::Values(
        SlowStep{"Overlapping", into_box, "let all = probe.overlapping(Dot)"},
        SlowStep{"Nearest", "{spawn: Dot}, {spawn: Dot}", "let one = probe.nearest(Dot)"},
        SlowStep{"NearestAfterAMove", into_box, "box.x += 1, let one = probe.nearest(box)"},
        SlowStep{"Hitbox", into_box, "let around = box.hitbox"},
        SlowStep{"Find", into_box, "let one = box.find('nobody')"},
        SlowStep{"Reparent", into_box, "box.reparent(other), box.reparent(inner)"},
        SlowStep{"DeepPosition", chain, "let at = last.to_stage(probe.position)"},
        SlowStep{"DeepEvent", chain, "(last as Dot).shout()"},
        SlowStep{"Cameras", "{spawn: Eye}", "probe.reparent(box)"},
        SlowStep{"Row", "{spawn: Dot, into: line}", "let width = line.width"},
        SlowStep{"Text", long_label, "label.font_size += 0.001, let width = label.width"},
        SlowStep{"Rows", wide_map, "level.rows = level.rows"},
        SlowStep{"Touches", wide_map, "'let hit = level.touches(hero, \"#\")'"},
        SlowStep{"Cells", wide_map, "'level.move(hero, 0, 0)'"},
        SlowStep{"Platforms", "{spawn: Ledge, into: level}, {spawn: Ledge, into: level}", "'level.move(hero, 0, 0)'"},
        SlowStep{"Overlapping3d", into_view, "let all = solid.overlapping(Ball)"},
        SlowStep{"Bounds", "{spawn: Holder, into: solid}", "solid.x += 1, let one = solid.nearest(Holder)"},
        SlowStep{"Ray", into_view, "'let hit = view.cast(vec3(0, 0, 9), vec3(0, 0, -1))'"},
        SlowStep{"Geometry", "{repeat: 3, do: 'points.push(vec3(0, len(points), 0))'}", "{spawn: Shape, into: view}"},
        SlowStep{"Waiters", "{spawn: Ear}", "{emit: ping}, {await: ping}"}));

using ReadingBetweenTicks = EndlessLoopOf;

TEST_F(ReadingBetweenTicks, AddsUpToNoLimit) {
  const ScratchFolder folder;
  Game game(folder.write("main.yaml", R"(phame: 1
stage: [{type: text, id: label}]
script: label.text = filled(320000, ' ').join('')
)"));
  game.step();
  const double width = game.get("label.width").as<double>();
  ASSERT_GT(width, 0);
  // Each costs a thousandth of what a tick may.
  for (int reading = 0; reading < 2000; ++reading) ASSERT_EQ(game.get("label.width").as<double>(), width);
  BoxList list;
  for (int frame = 0; frame < 2000; ++frame) ASSERT_NO_THROW(list.build({game.view(), {8, 8}}));
}

}  // namespace
}  // namespace phame
