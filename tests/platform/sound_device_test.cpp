#include "platform/sound_device.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include <thread>

#include "assets/tone.hpp"

namespace phame {
namespace {

class SoundDeviceTest : public testing::Test {
 public:
  static void use_driver(const char* name) { SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, name, SDL_HINT_OVERRIDE); }
  void TearDown() override { SDL_ResetHint(SDL_HINT_AUDIODRIVER); }

  const std::shared_ptr<const Sound> beep = make_tone({440, 0.01}).sound;
  const std::vector<VoiceCommand> commands{{.voice = 1, .sound = beep}};
};

TEST_F(SoundDeviceTest, OpensForTheFirstSoundAndPlaysItToItsEnd) {
  use_driver("dummy");
  SoundDevice device;
  device.play({});
  EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0);

  const long holders = beep.use_count();
  device.play(commands);
  ASSERT_TRUE(device.heard());
  EXPECT_GT(beep.use_count(), holders);
  // The mixer lets go of a sound when the device has pulled all of it.
  while (beep.use_count() > holders) {
    std::this_thread::yield();
    device.play({});
  }
}

TEST_F(SoundDeviceTest, WithoutOneTheGameGoesOnInSilence) {
  use_driver("none-such");
  testing::internal::CaptureStderr();
  SoundDevice device;
  device.play(commands);
  device.play(commands);
  std::fputs("still open", stderr);
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "still open");
  EXPECT_FALSE(device.heard());
  EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0);
}

}  // namespace
}  // namespace phame
