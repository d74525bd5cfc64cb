#include "assets/animation.hpp"

#include <gmock/gmock.h>

#include <limits>

#include "assets/frame_names.hpp"

namespace phame {
namespace {

using testing::ElementsAre;

TextureAsset named(const std::vector<std::string>& names, std::vector<FrameTag> tags = {},
                   const std::vector<int>& durations = {}) {
  std::vector<TextureFrame> frames;
  frames.reserve(names.size());
  for (const std::string& name : names)
    frames.push_back({.name = name, .region = {}, .duration_ms = durations.empty() ? 0 : durations[frames.size()]});
  return {{}, std::move(frames), std::move(tags), FrameOrder::as_packed};
}

std::string played(const std::vector<std::string>& names, std::string_view name) {
  const std::optional<Animation> animation = find_animation(named(names), name);
  if (!animation) return suggest_animation(named(names), name);
  std::string list;
  for (const std::uint32_t frame : animation->frames) list += names[frame] + ",";
  return list;
}

/// The frame on each of the first ticks, at one frame a tick, with `!` where it completes.
std::string timeline(PlayDirection direction, bool looping) {
  const Animation animation = *find_animation(named({"a", "b", "c"}, {{"tag", {0, 1, 2}, direction}}), "tag");
  std::string line;
  AnimationPoint before;
  for (int tick = 0; tick < 7; ++tick) {
    const AnimationPoint now = animation_at(animation, {static_cast<double>(tick), false, looping});
    line += (now.units_completed > before.units_completed ? "!" : "") + std::to_string(animation.frames[now.step]);
    before = now;
  }
  return line;
}

TEST(FrameNames, SortNaturally) {
  const std::vector<std::string> sorted{
      "", "a", "a01", "a1", "A2", "a10", "a10b2", "a10b11", "a99999999999999999999999", "a_1", "B"};
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    for (std::size_t j = 0; j < sorted.size(); ++j)
      EXPECT_EQ(naturally_before(sorted[i], sorted[j]), i < j) << i << " " << j;
  }
}

TEST(FrameNames, AreFoundWithOrWithoutAnExtension) {
  const TextureAsset texture = named({"ship.png", "ship", "rock.PNG", "star", "walk.1", "star", "hero/jump.png"});
  EXPECT_EQ(texture.find_frame("ship.png"), 0U);
  EXPECT_EQ(texture.find_frame("ship"), 1U);
  EXPECT_EQ(texture.find_frame("rock"), 2U);
  EXPECT_EQ(texture.find_frame("star.png"), 3U);
  EXPECT_EQ(texture.find_frame("walk"), std::nullopt);
  EXPECT_EQ(texture.suggest_frame("rokc.png"), "did you mean 'rock'?");
  EXPECT_EQ(texture.suggest_frame("jump"), "did you mean 'hero/jump'?");
  EXPECT_EQ(named({"b", "a"}).suggest_frame("zebra"), "its frames are 'a', 'b'");
}

TEST(Animation, TakesTheClosestFamilyOfNames) {
  EXPECT_EQ(played({"run_10.png", "runner_1.png", "run_2.png", "run_left_1.png"}, "run"), "run_2.png,run_10.png,");
  EXPECT_EQ(played({"run (2)", "run", "running"}, "run"), "run,run (2),");
  EXPECT_EQ(played({"hit1_1", "hit10_1", "hit1_2"}, "hit1"), "hit1_1,hit1_2,");
  EXPECT_EQ(played({"bee_move", "beetle", "beeDead"}, "bee"), "bee_move,beeDead,");
  EXPECT_EQ(played({"fly_01", "fly_00", "fly_10"}, "fly_0"), "fly_00,fly_01,");
  EXPECT_EQ(played({"run", "runner"}, "run"), "run,");
  EXPECT_EQ(played({"b10", "b9", "a"}, ""), "a,b9,b10,");
  EXPECT_EQ(played({"walk_1", "walk_2"}, "wlak"), "did you mean 'walk'?");
}

TEST(Animation, PlaysEveryDirection) {
  EXPECT_EQ(timeline(PlayDirection::forward, true), "012!012!0");
  EXPECT_EQ(timeline(PlayDirection::forward, false), "012!2222");
  EXPECT_EQ(timeline(PlayDirection::reverse, true), "210!210!2");
  EXPECT_EQ(timeline(PlayDirection::ping_pong, true), "0121!012");
  EXPECT_EQ(timeline(PlayDirection::ping_pong, false), "01210!00");
  EXPECT_EQ(timeline(PlayDirection::ping_pong_reverse, true), "2101!210");
}

TEST(Animation, FollowsDurationsWhenTimed) {
  const Animation animation = *find_animation(named({"a1", "a2"}, {}, {50, 100}), "a");
  std::vector<std::uint32_t> steps;
  for (const double ms : {49.9, 50.0, 149.9, 150.0}) steps.push_back(animation_at(animation, {ms, true}).step);
  EXPECT_THAT(steps, ElementsAre(0, 1, 1, 0));
}

TEST(Animation, StaysInRangeAtWildTimes) {
  const Animation animation = *find_animation(named({"a1", "a2"}), "a");
  for (const double units : {0.0, -5.0, std::numeric_limits<double>::quiet_NaN()})
    EXPECT_EQ(animation_at(animation, {units}), AnimationPoint{});
  EXPECT_EQ(animation_at(animation, {1e308, false, false}), (AnimationPoint{1, 2}));
}

}  // namespace
}  // namespace phame
