#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <limits>
#include <stdexcept>

#include "phame/game.hpp"
#include "scratch_folder.hpp"

namespace phame {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Hosting : public testing::Test {
 protected:
  Game& load(const std::string& scene) { return open(folder.write("game.yaml", "phame: 1\n" + scene)); }
  Game& open(const std::filesystem::path& path) {
    printed.clear();
    return game_.emplace(
        path, GameOptions{.natives = natives, .print = [this](std::string_view line) { printed.emplace_back(line); }});
  }
  Game& play(const std::string& scene, int ticks = 0) {
    Game& game = load(scene);
    for (int tick = 0; tick <= ticks; ++tick) game.step();
    return game;
  }
  /// Writes the game's replay, and plays that to its end in its place.
  Game& play_back() {
    const std::filesystem::path path = folder.write("run.replay.yaml", "");
    EXPECT_EQ(game_->write_replay(path), "");
    Game& game = open(path);
    while (game.running()) game.step();
    return game;
  }

  template <typename Mistake>
  static void expect_refused(Mistake mistake, const std::string& message) {
    EXPECT_THAT(mistake, ThrowsMessage<std::invalid_argument>(HasSubstr(message)));
  }

  ScratchFolder folder;
  std::vector<Native> natives;
  std::vector<std::string> printed;

 private:
  std::optional<Game> game_;
};

constexpr const char* hosted_scene = R"(
records: {Spot: {at: [1, 2], luck: random(), label: 'none'}}
events: {hit: {damage: 1, by: 'nobody'}, died: {score: 0}}
input: {jump: space}
vars: {score: 0, names: ['a'], tint as color: red, ages as map of number: {}, spot: Spot(), chosen as node: none}
stage:
  - id: player
    position: [3, 4]
    vars: {hp: 9}
    on:
      hit:
        - hp -= event.damage
        - {emit: died, with: {score: score}}
on:
  hit:
    print: ${event.damage} by ${event.by} on ${tick}
)";

TEST_F(Hosting, ItReadsGlobalsAndWhatTheyLeadTo) {
  Game& game = play(hosted_scene);
  ASSERT_EQ(game.errors(), "");
  EXPECT_EQ(game.get("names").as<std::vector<std::string>>(), std::vector<std::string>{"a"});
  EXPECT_EQ(game.get("tint").as<Rgba>(), (Rgba{1, 0, 0, 1}));
  EXPECT_EQ(game.get("spot")["label"], "none");
  EXPECT_EQ(game.get("player"), "player");
  EXPECT_EQ(game.get("player.hp"), 9);
  EXPECT_EQ(game.get("player.y"), 4);
  EXPECT_EQ(game.get("player.position").as<Point>(), Point(3, 4));
  EXPECT_EQ(game.get("player.blend"), "normal");
  EXPECT_EQ(game.get("paused"), false);
  EXPECT_EQ(game.get("chosen").kind(), Variant::Kind::none);
  expect_refused([&] { (void)game.get("scroe"); }, "did you mean 'score'?");
  expect_refused([&] { (void)game.get("player.hq"); }, "there is no member 'hq'");
  expect_refused([&] { (void)game.get("chosen.x"); }, "none has no 'x'");
  expect_refused([&] { (void)game.get("score."); }, "there is no field ''");
  expect_refused([&] { (void)game.get("names").as<int>(); }, R"(expected a number, found ["a"])");
  expect_refused([] { (void)Variant(256).as<std::uint8_t>(); }, "a whole number from 0 to 255");
}

TEST_F(Hosting, WhatItSetsIsSeenByTheNextTick) {
  Game& game = load(hosted_scene);
  game.set("score", 2);
  game.start();
  game.set("score", std::numeric_limits<double>::infinity());
  game.set("tint", "blue");
  game.set("ages", std::map<std::string, int>{{"ada", 36}});
  game.set("spot", std::map<std::string, Variant>{{"label", "here"}});
  game.set("paused", true);
  EXPECT_EQ(game.get("score"), 2);
  game.step();
  EXPECT_TRUE(std::isinf(game.get("score").as<double>()));
  EXPECT_EQ(game.get("tint"), (Rgba{0, 0, 1, 1}));
  EXPECT_EQ(game.get("ages")["ada"], 36);
  EXPECT_EQ(game.get("spot.label"), "here");
  EXPECT_EQ(game.get("spot")["at"], (std::vector{1, 2}));
  EXPECT_EQ(game.get("time"), 0);
}

TEST_F(Hosting, ItsMistakesAreThrownAndChangeNothing) {
  const std::uint64_t untouched = play(hosted_scene, 1).state_hash();
  Game& game = play(hosted_scene);
  expect_refused([&] { game.set("score", "many"); }, "cannot set 'score': 'score' is not a number");
  expect_refused([&] { game.set("time", 1); }, "it is read-only");
  expect_refused([&] { game.set("player", {}); }, "it is a node's id");
  expect_refused([&] { game.set("chosen", "player"); }, "no node but none");
  expect_refused([&] { game.set("time_scale", -1); }, "time_scale");
  expect_refused([&] { game.set("spot", std::map<std::string, int>{{"label", 1}}); }, "'label' is not text");
  expect_refused([&] { game.send("hit", {{"damge", 1}}); }, "did you mean 'damage'?");
  expect_refused([&] { game.send("hit", {{"target", 1}}); }, "there is no field 'target'");
  expect_refused([&] { game.send("jump"); }, "input is given with feed()");
  expect_refused([&] { game.send("score.hit"); }, "'score' is not a node");
  expect_refused([&] { game.on("deid", {}); }, "did you mean 'died'?");
  expect_refused([&] { game.feed({InputEvent::Kind::down, 100'000}); }, "there is no button");
  expect_refused([] { button_named("spcae"); }, "did you mean 'space'?");
  game.step();
  EXPECT_EQ(game.state_hash(), untouched);
}

TEST_F(Hosting, AGameThatDidNotLoadSaysSo) {
  Game& game = play("script: nonsense()");
  EXPECT_EQ(game.status(), 2);
  EXPECT_THAT([&] { (void)game.window(); }, ThrowsMessage<std::logic_error>(HasSubstr("unknown function")));
  EXPECT_THROW((void)load(hosted_scene).get("score"), std::logic_error);
  EXPECT_THROW((void)load(hosted_scene).write_replay(folder / "early.replay.yaml"), std::logic_error);
}

TEST_F(Hosting, EventsGoBothWays) {
  Game& game = play(hosted_scene);
  std::vector<std::string> heard;
  game.on("died", [&](const Variant& event) {
    heard.push_back(event.to_string());
    game.send("hit", {{"by", "a listener"}});
  });
  game.on("jump", [&](const Variant& event) { heard.push_back(event.to_string()); });
  game.feed({InputEvent::Kind::down, button_named("space")});
  game.send("player.hit", {{"damage", 4}});
  game.set("score", 7);
  game.step();
  game.step();
  EXPECT_EQ(game.get("player.hp"), 5);
  EXPECT_THAT(heard, ElementsAre(R"({"target": "player", "score": 7})", R"({"target": "stage"})"));
  EXPECT_THAT(printed, ElementsAre("4 by nobody on 1", "1 by a listener on 2"));
}

TEST_F(Hosting, EachSceneHasItsOwnDefaults) {
  (void)folder.write("next.yaml", "phame: 1\nevents: {hit: {damage: 2}}\non: {hit: {print: '${event.damage}'}}");
  Game& game = play("events: {hit: {damage: 1}}\non: {hit: [print: '${event.damage}', goto: next.yaml]}");
  for (int i = 0; i < 2; ++i) {
    game.send("hit");
    game.step();
  }
  EXPECT_THAT(printed, ElementsAre("1", "2"));
}

TEST_F(Hosting, NativeFunctionsTakeAndGiveTypedValues) {
  natives = {{"greet(name, times = 2, sign = -1)",
              [](std::string_view name, int times, float sign) {
                return std::vector(times, std::string(name) + (sign < 0 ? "-" : "+"));
              }},
             {"swap(v as vec2) as vec2", [](Point v) { return Point(v.y, v.x); }},
             {"dim(c, up)", [](const Rgba& c, std::array<double, 3> up) { return c.r * up[1] > 1; }},
             {"ages(of)", [](const std::map<std::string, std::vector<int>>& of) { return of.at("k"); }},
             {"forged()", [] { return std::bit_cast<double>(0x7FFC0005'00FFFFFFULL); }, Native::Purity::pure},
             {"note(line)", [this](const std::string& line) { printed.push_back(line); }}};
  const Game& game = play(R"(
vars: {lists as map of list of number: {k: [5, 6]}, nan: forged()}
script:
  - note(greet('a').join(' ') + greet('b', sign = 1, times = 1)[0])
  - note('${swap([1, 2])} ${dim('red', [0, 2, 0])} ${ages(lists)} ${nan == nan}')
)");
  EXPECT_EQ(game.errors(), "");
  EXPECT_THAT(printed, ElementsAre("a- a-b+", "[2, 1] true [5, 6] false"));
}

TEST_F(Hosting, CallsAreCheckedAtLoadAsBuiltInsAre) {
  natives = {{"roll(sides)", [](int sides) { return sides; }},
             {"half(x)", [](double x) { return x / 2; }, Native::Purity::pure}};
  for (const auto& [step, message] : std::map<std::string, std::string>{
           {"roll('six')", "game.yaml:2:14: error: expected number, found text"},
           {"roll()", "roll() needs a value for 'sides'"},
           {"rol(6)", "did you mean 'roll'?"},
           {"let word as text = roll(6)", "[type-mismatch]"},
           {"{until: roll(6) > 3}", "may have no side effects, but roll() has"},
           {"half(1)", "[unused-value]"},
       }) {
    EXPECT_THAT(load("script: " + step).errors(), HasSubstr(message)) << step;
  }
  // Enough of them to be tested as a batch.
  play("script: {repeat: 9, do: {go: [until: half(tick) == 2, print: '${tick}']}}", 5);
  EXPECT_EQ(printed, std::vector<std::string>(9, "4"));
}

TEST_F(Hosting, SignaturesAreCheckedAtLoad) {
  for (const auto& [signature, message] : std::map<std::string, std::string>{
           {"f(a, b)", "this names 2 parameters, but the C++ function has 1"},
           {"f(a as text)", "the C++ function has number here"},
           {"f(a) as number", "the C++ function has no result here"},
           {"f(a = pi)", "written as a plain number"},
           {"f(a", "[expression-syntax]"},
           {"sin(a)", "it is a built-in"},
           {"g(a)", "[defined-twice]"},
       }) {
    natives = {{"g()", [] {}}, {signature, [](double /*a*/) {}}};
    EXPECT_THAT(load("").errors(), HasSubstr(message)) << signature;
  }
}

TEST_F(Hosting, WhatANativeThrowsIsAnErrorAtItsCall) {
  Game* running = nullptr;
  natives = {{"roll(sides)", [](int sides) { return sides; }}, {"meddle()", [&] { running->set("score", 1); }}};
  EXPECT_THAT(play("script: roll(2.5)").errors(), HasSubstr("game.yaml:2:9: error: roll() failed: expected a whole"));
  running = &load("vars: {score: 0}\nscript: meddle()");
  running->start();
  EXPECT_THAT(running->errors(), HasSubstr("may only read the game"));
  EXPECT_EQ(running->status(), 1);
}

constexpr const char* asking_scene = R"(
events: {asked: {}, told: {words: ''}}
vars: {sum: roll(), gift: 0}
on: {told: {print: '${event.words}'}}
script:
  - defer: {print: 'last ${roll()}'}
  - each_tick: [sum += roll() * gift + random(), emit: asked]
)";

TEST_F(Hosting, ARecordingHoldsAllThatTheHostGave) {
  int rolls = 0;
  natives = {{"roll()", [&rolls] { return ++rolls / 7.0; }}};
  Game& live = load(asking_scene);
  live.on("asked", [&live](const Variant& /*event*/) { live.set("gift", live.tick()); });
  for (int tick = 0; tick < 5; ++tick) {
    live.send("told", {{"words", "a, \"b\": ${c}\n#d é"}});
    live.step();
  }
  live.quit();
  const std::uint64_t hash = live.state_hash();
  const std::vector<std::string> lines = printed;
  const int rolls_made = rolls;

  const Game& again = play_back();
  EXPECT_EQ(again.errors(), "");
  EXPECT_EQ(again.state_hash(), hash);
  EXPECT_EQ(printed, lines);
  EXPECT_EQ(rolls, rolls_made);

  // The host of a recording may go on as it did live, and is not heard twice.
  Game& hosted = open(folder / "run.replay.yaml");
  for (hosted.start(); hosted.running(); hosted.step()) hosted.set("gift", 100);
  EXPECT_EQ(hosted.state_hash(), hash);
}

TEST_F(Hosting, ARecordingOfAnotherGameFails) {
  natives = {{"roll()", [] { return 1; }}};
  load(asking_scene);
  for (const auto& [input, message] : std::map<std::string, std::string>{
           {"set gone 1", "the game cannot take 'set gone 1' on tick 1: there is no global 'gone'"},
           {"send told 1", "[replay-diverged]"},
           {"result toss 1", "the game calls roll() on tick 1, where the recording has a result of toss()"},
           {"result roll true", "the result of roll() does not fit"},
           {"set gift", "expected a name, then a value in JSON"},
       }) {
    Game& game = open(folder.write("old.replay.yaml", "phame: 1\nscene: game.yaml\ninputs:\n  1: " + input));
    while (game.running()) game.step();
    EXPECT_THAT(game.errors(), HasSubstr(message)) << input;
  }
}

TEST_F(Hosting, ASnapshotHoldsWhatIsOnItsWay) {
  int rolls = 0;
  natives = {{"roll()", [&rolls] { return ++rolls; }}};
  Game& game = play(asking_scene, 2);
  game.set("gift", 3);
  const auto snapshot = game.snapshot();
  game.set("gift", 4);
  game.step();
  game.restore(*snapshot);
  game.step();
  EXPECT_EQ(game.get("gift"), 3);
  const std::uint64_t hash = game.state_hash();
  EXPECT_EQ(play_back().state_hash(), hash);
}

}  // namespace
}  // namespace phame
