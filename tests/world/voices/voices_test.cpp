#include "world/voices/voices.hpp"

#include <gmock/gmock.h>

#include <array>
#include <cmath>

#include "assets/tone.hpp"
#include "base/hasher.hpp"
#include "schema/voice.hpp"
#include "world/run_error.hpp"
#include "world/values/slot_arena.hpp"

namespace phame {
namespace {

using Kind = VoiceCommand::Kind;
using testing::ElementsAre;
using testing::IsEmpty;

std::shared_ptr<const Sound> lasting(double seconds) {
  Sound sound;
  sound.rate = 44'100;
  sound.frames = std::llround(seconds * sound.rate);
  return std::make_shared<const Sound>(sound);
}

class VoicesTest : public testing::Test {
 public:
  /// A voice's number is the offset of its vars.
  std::uint32_t start(Play play, std::array<double, 3> settings = {1, 1, 0}) {
    const std::uint32_t voice = play.voice = play.vars = arena.allocate(voice_var::count);
    for (std::size_t i = 0; i < settings.size(); ++i) arena.at(voice)[i] = {settings[i]};
    voices.start(std::move(play), arena);
    return voice;
  }
  double& slot(std::uint32_t voice, voice_var::Index index) { return arena.at(voice)[index].number; }

  std::vector<VoiceCommand> end_tick() {
    voices.end_tick(arena, {master_volume, buses}, paused);
    std::vector<VoiceCommand> commands(voices.commands().begin(), voices.commands().end());
    voices.forget_commands();
    return commands;
  }
  std::vector<std::uint32_t> tick() {
    end_tick();
    const std::span<const std::uint32_t> completed = voices.advance(1.0 / 60, arena);
    return {completed.begin(), completed.end()};
  }
  /// 0 if none does within ten minutes.
  int ticks_until_one_completes() {
    for (int ticks = 1; ticks <= 36'000; ++ticks) {
      if (!tick().empty()) return ticks;
    }
    return 0;
  }
  std::uint64_t hash() const {
    Hasher hasher;
    voices.hash(hasher, arena);
    return hasher.digest();
  }

  SlotArena arena;
  Voices voices;
  Slot master_volume{1};
  std::array<Slot, 2> buses{Slot{1}, Slot{0.5}};
  bool paused = false;
};

TEST_F(VoicesTest, CompleteByLengthAndPitch) {
  const std::uint32_t voice = start({.sound = make_tone({440, 0.2}).sound});
  EXPECT_EQ(ticks_until_one_completes(), 12);
  EXPECT_FALSE(voices.stop(voice));
  start({.sound = lasting(1)}, {1, 2, 0});
  EXPECT_EQ(ticks_until_one_completes(), 30);
  start({.sound = lasting(0.0001)});
  EXPECT_EQ(ticks_until_one_completes(), 1);
  start({.sound = lasting(300)});
  EXPECT_EQ(ticks_until_one_completes(), 18'000);

  const std::uint32_t slowed = start({.sound = lasting(1)});
  for (int i = 0; i < 30; ++i) tick();
  slot(slowed, voice_var::pitch) = 0.5;
  EXPECT_EQ(ticks_until_one_completes(), 60);
}

TEST_F(VoicesTest, CompleteOldestFirst) {
  const std::uint32_t first = start({.sound = lasting(0.01)});
  const std::uint32_t second = start({.sound = lasting(0.001)});
  EXPECT_THAT(tick(), ElementsAre(first, second));
}

TEST_F(VoicesTest, LoopingAndStoppedOnesNeverComplete) {
  const auto tone = make_tone({}).sound;
  start({.sound = tone, .looping = true});
  const std::uint32_t stopped = start({.sound = tone});
  const std::vector<VoiceCommand> starts = end_tick();
  EXPECT_EQ(starts.at(0).sound, tone->for_looping);
  EXPECT_EQ(starts.at(1).sound, tone);
  voices.stop(stopped);
  voices.stop(stopped);
  voices.stop(start({.sound = tone}));
  EXPECT_THAT(end_tick(), ElementsAre(testing::Field(&VoiceCommand::kind, Kind::stop)));
  EXPECT_EQ(ticks_until_one_completes(), 0);
}

TEST_F(VoicesTest, SlotsAreReadAtTheEndOfEachTick) {
  const std::uint32_t voice = start({.sound = lasting(1), .bus = 1}, {1, 1, 0.25});
  slot(voice, voice_var::volume) = 0.5;
  EXPECT_EQ(end_tick().at(0).mix, (VoiceMix{0.25, 1, 0.25}));
  EXPECT_THAT(end_tick(), IsEmpty());
  buses[1] = {0.25};
  master_volume = {0.5};
  EXPECT_EQ(end_tick().at(0).mix.volume, 0.0625);
  slot(voice, voice_var::volume) = -1;
  slot(voice, voice_var::pitch) = 1e300;
  slot(voice, voice_var::pan) = NAN;
  EXPECT_EQ(end_tick().at(0).mix, (VoiceMix{0, 16, 0}));
}

TEST_F(VoicesTest, APauseHoldsOnlyEarlierVoicesOnTheGameClock) {
  start({.sound = lasting(1)});
  start({.sound = lasting(0.5), .real_clock = true});
  tick();
  paused = true;
  start({.sound = lasting(0.1)});
  EXPECT_TRUE(end_tick().at(0).mix.held);
  EXPECT_EQ(ticks_until_one_completes(), 6);
  EXPECT_EQ(ticks_until_one_completes(), 23);
  EXPECT_EQ(ticks_until_one_completes(), 0);
  paused = false;
  EXPECT_EQ(ticks_until_one_completes(), 59);
}

TEST_F(VoicesTest, OnlyShortSoundsOutliveTheirScene) {
  start({.sound = lasting(1)});
  const std::uint32_t loop = start({.sound = lasting(1), .looping = true});
  const std::uint32_t music = start({.sound = lasting(6)});
  end_tick();
  voices.end_scene();
  const std::vector<VoiceCommand> stops = end_tick();
  ASSERT_EQ(stops.size(), 2);
  EXPECT_EQ(stops[0].voice, loop);
  EXPECT_EQ(stops[1].voice, music);
  EXPECT_EQ(ticks_until_one_completes(), 0);
}

TEST_F(VoicesTest, ARestoredVoiceGoesOnFromItsPlace) {
  start({.sound = lasting(1)});
  for (int i = 0; i < 15; ++i) tick();
  const Voices saved = voices;
  const std::uint64_t saved_hash = hash();
  tick();
  EXPECT_NE(hash(), saved_hash);
  voices.restore(saved);
  EXPECT_EQ(hash(), saved_hash);
  const std::vector<VoiceCommand> commands = end_tick();
  EXPECT_EQ(commands.at(0).kind, Kind::stop);
  EXPECT_NEAR(commands.at(1).from, 0.25, 1e-9);
  EXPECT_EQ(ticks_until_one_completes(), 45);
}

TEST_F(VoicesTest, TheHashSeesValuesAndNotIndices) {
  const auto hash_of = [this](const Play& play, double pan = 0) {
    const std::uint32_t voice = start(play, {1, 1, pan});
    const std::uint64_t digest = hash();
    voices.stop(voice);
    return digest;
  };
  const auto sound = lasting(1);
  EXPECT_EQ(hash_of({.sound = sound}), hash_of({.sound = sound}));
  EXPECT_NE(hash_of({.sound = sound}), hash_of({.sound = sound, .name_hash = 1}));
  EXPECT_NE(hash_of({.sound = sound}), hash_of({.sound = sound}, 1));
}

TEST_F(VoicesTest, TheOneNearestItsEndMakesRoom) {
  const std::uint32_t music = start({.sound = lasting(100)});
  const std::uint32_t brief = start({.sound = lasting(1)});
  for (std::uint32_t i = 2; i < max_voices; ++i) start({.sound = lasting(2)});
  EXPECT_THAT(tick(), IsEmpty());
  start({.sound = lasting(2)});
  EXPECT_TRUE(voices.stop(music));
  EXPECT_FALSE(voices.stop(brief));
  EXPECT_THAT(tick(), ElementsAre(brief));
  EXPECT_THAT(tick(), IsEmpty());
}

TEST_F(VoicesTest, Limits) {
  const auto sound = lasting(1);
  for (std::uint64_t i = 0; i < limits::plays.most; ++i) voices.stop(start({.sound = sound}));
  EXPECT_THROW(start({.sound = sound}), RunError);
  tick();
  for (std::uint32_t i = 0; i < max_voices; ++i) start({.sound = sound, .looping = true});
  EXPECT_THROW(start({.sound = sound, .looping = true}), RunError);
}

}  // namespace
}  // namespace phame
