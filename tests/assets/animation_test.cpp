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
    const AnimationPoint now = animation_at(animation, {static_cast<double>(tick), 60, 60, looping});
    line += (now.completions > before.completions ? "!" : "") + std::to_string(now.frame);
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

TEST(Animation, KeepsExactTimeAtAnyRate) {
  const Animation animation = *find_animation(named({"a1", "a2", "a3"}), "a");
  for (const std::int64_t tenths : {1, 82, 120, 246, 600, 2500}) {
    for (const std::int64_t start : {0, 60 * 3600 * 24 * 30}) {
      for (std::int64_t tick = start; tick < start + 2000; ++tick) {
        const std::int64_t step = tick * tenths / 600;
        const AnimationPoint point =
            animation_at(animation, {static_cast<double>(tick), 60, static_cast<double>(tenths) / 10});
        ASSERT_EQ(point.completions * 3 + point.frame, step) << tenths << " " << tick;
      }
    }
  }
}

TEST(Animation, FollowsDurationsUnlessGivenARate) {
  const Animation animation = *find_animation(named({"a1", "a2"}, {}, {50, 100}), "a");
  std::vector<std::uint32_t> frames;
  for (const double tick : {2, 3, 8, 9}) frames.push_back(animation_at(animation, {tick, 60}).frame);
  EXPECT_THAT(frames, ElementsAre(0, 1, 1, 0));
  EXPECT_EQ(animation_at(animation, {3, 60, 1}).frame, 0U);
}

TEST(Animation, StaysInRangeAtWildRates) {
  const Animation animation = *find_animation(named({"a1", "a2"}), "a");
  for (const double fps : {0.0, -5.0, std::numeric_limits<double>::quiet_NaN()})
    EXPECT_EQ(animation_at(animation, {100, 60, fps}), AnimationPoint{});
  EXPECT_EQ(animation_at(animation, {100, 60, 1e308, false}), (AnimationPoint{1, 1}));
}

}  // namespace
}  // namespace phame
