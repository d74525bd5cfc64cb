#include "phame/sound.hpp"

#include <thread>

#include "audio/block.hpp"
#include "sounds.hpp"
#include "world/voices/voices.hpp"

namespace phame {
namespace {

using namespace sounds;
using Kind = VoiceCommand::Kind;
using SoundPointer = std::shared_ptr<const Sound>;

constexpr int rate = 48'000;
/// Frames after which any ramp is over.
constexpr int settled = 1500;

SoundPointer level(float height, int frames = rate) { return sound_of(Samples(frames, height), rate); }

/// Eleven seconds of whole cycles.
SoundPointer streamed_sine() {
  return decode_sound(encoded(SF_FORMAT_FLAC | SF_FORMAT_PCM_24, sine(125, 8000, 88'000), 8000)).sound;
}

/// A mixer and all that it has played. Sounds are on the left unless told otherwise.
struct Recording {
  void start(SoundPointer sound, VoiceMix mix = {.pan = -1}, bool looping = false, std::uint32_t voice = 1) {
    send({Kind::start, voice, mix, std::move(sound), looping});
  }
  void change(VoiceMix mix) { send({Kind::change, 1, mix}); }
  void send(const VoiceCommand& command) { mixer->apply({&command, 1}); }

  /// The left side of the next frames.
  Samples play(int frames, int at_a_time = 512) {
    Samples stereo(2 * frames);
    for (int at = 0; at < frames; at += at_a_time) {
      if (decoding) mixer->decode_ahead();
      mixer->render(std::span(stereo).subspan(2 * at, 2 * std::min(at_a_time, frames - at)));
    }
    const Samples fresh = side(stereo, 0);
    left.insert(left.end(), fresh.begin(), fresh.end());
    last_right = stereo.back();
    return fresh;
  }

  std::unique_ptr<Mixer> mixer = std::make_unique<Mixer>(rate);
  bool decoding = true;
  Samples left;
  float last_right = 0;
};

TEST(Mixer, ASoundAtItsOwnRateComesThroughUnchanged) {
  const Samples left = sine(440, rate, 2000, 1);
  Recording recording;
  recording.start(sound_of(interleaved({left, Samples(2000, 0.25F)}), rate, 2), {});
  const Samples heard = recording.play(1500);
  for (int i = 100; i < 1500 - block_frames; ++i) ASSERT_EQ(heard[i + block_frames], left[i]) << i;
  EXPECT_EQ(recording.last_right, 0.25F);
  recording.play(500 + block_frames);
  EXPECT_EQ(peak(recording.play(1000)), 0);
}

TEST(Mixer, AnyRateAndPitchGivesAPureNote) {
  for (const int sound_rate : {8000, 22'050, 44'100, 48'000, 192'000, 768'000}) {
    const SoundPointer sound = sound_of(sine(1000, sound_rate, sound_rate / 50), sound_rate);
    for (const float pitch : {0.25F, 1.0F, 1.37F, 3.0F, 12.0F}) {
      SCOPED_TRACE(testing::Message() << sound_rate << " Hz, pitch " << pitch);
      Recording recording;
      recording.start(sound, {.pitch = pitch, .pan = -1}, true);
      recording.play(settled);
      const Samples heard = recording.play(4000);
      EXPECT_NEAR(strength(heard, 1000 * pitch, rate), 0.5, 0.002);
      EXPECT_LT(impurity(heard, 1000 * pitch, rate), 0.0005);
    }
  }
}

TEST(Mixer, HighNotesSurviveAndWhatIsTooHighDoesNotFoldBack) {
  const auto heard = [](float pitch) {
    Recording recording;
    recording.start(sound_of(sine(15'000, 44'100, 44'100), 44'100), {.pitch = pitch, .pan = -1});
    recording.play(settled);
    return recording.play(4000);
  };
  EXPECT_NEAR(strength(heard(1), 15'000, rate), 0.5, 0.002);
  EXPECT_LT(peak(heard(2)), 0.0005);
}

TEST(Mixer, PanKeepsThePower) {
  for (const float pan : {-1.0F, -0.5F, 0.0F, 0.3F, 1.0F}) {
    Recording recording;
    recording.start(level(0.5), {.pan = pan});
    const float left = recording.play(settled).back();
    EXPECT_NEAR(std::hypot(left, recording.last_right), 0.5, 1e-6);
    EXPECT_NEAR(std::atan2(recording.last_right, left), (pan + 1) * tau / 8, 1e-6);
  }
}

TEST(Mixer, PanMovesBothSidesOfAStereoSound) {
  Recording recording;
  recording.start(sound_of(interleaved({Samples(rate, 0.5F), Samples(rate, 0.25F)}), rate, 2), {.pan = 1});
  EXPECT_EQ(recording.play(settled).back(), 0);
  EXPECT_FLOAT_EQ(recording.last_right, 0.75F);
}

TEST(Mixer, NothingClicks) {
  Recording recording;
  recording.start(level(1));
  EXPECT_EQ(recording.play(settled).back(), 1);
  recording.change({.volume = 0.25, .pan = -1});
  EXPECT_EQ(recording.play(settled).back(), 0.25);
  recording.change({.pan = 1});
  EXPECT_EQ(recording.play(settled).back(), 0);
  recording.change({.pan = -1});
  EXPECT_EQ(recording.play(settled).back(), 1);
  recording.change({.pan = -1, .held = true});
  EXPECT_EQ(recording.play(settled).back(), 0);
  recording.change({.pan = -1});
  EXPECT_EQ(recording.play(settled).back(), 1);
  recording.send({Kind::stop, 1});
  EXPECT_EQ(recording.play(settled).back(), 0);
  recording.start(level(1, 1000));
  EXPECT_EQ(recording.play(settled).back(), 0);
  EXPECT_LT(steepest(recording.left), 0.011);
}

TEST(Mixer, AHeldVoiceKeepsItsPlaceAndASilentOneGoesOn) {
  for (const bool held : {true, false}) {
    Recording recording;
    recording.start(level(0.5, 6000), {.volume = 0, .pan = -1, .held = held});
    EXPECT_EQ(peak(recording.play(8000)), 0);
    recording.change({.pan = -1});
    EXPECT_EQ(recording.play(5000).back(), held ? 0.5 : 0);
  }
}

TEST(Mixer, AVeryShortSoundIsHeard) {
  Recording recording;
  recording.start(level(0.5, 20));
  EXPECT_EQ(peak(recording.play(settled)), 0.5);
}

TEST(Mixer, AStreamedLoopHasNoSeam) {
  const SoundPointer sound = streamed_sine();
  ASSERT_TRUE(sound->streamed());
  Recording recording;
  recording.start(sound, {.pitch = 12, .pan = -1}, true);
  recording.play(settled);
  const Samples heard = recording.play(2 * rate);
  EXPECT_LT(impurity(heard, 1500, rate), 0.0005);
  EXPECT_NEAR(peak(View(heard).last(1000)), 0.5, 0.01);
}

TEST(Mixer, AStreamSoundsAsIfDecodedFromAnyPlace) {
  for (const int format : {SF_FORMAT_OGG | SF_FORMAT_VORBIS, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}) {
    const Samples samples = interleaved({sine(123, 8000, 90'001), sine(200, 8000, 90'001)});
    const auto heard = [](const SoundPointer& sound) {
      Recording recording;
      recording.send({Kind::start, 1, {.pitch = 16}, sound, true, 3});
      return recording.play(rate + rate / 2);
    };
    const Samples streamed = heard(decode_sound(encoded(format, samples, 8000, 2)).sound);
    const Samples plain = heard(sound_of(samples, 8000, 2));
    // The first frames after a seek lack what earlier frames of the file would have added.
    for (std::size_t i = settled; i < plain.size(); ++i) ASSERT_NEAR(streamed[i], plain[i], 0.1) << i;
  }
}

TEST(Mixer, AStreamThatRunsDryWaitsAndThenEnds) {
  Recording recording;
  recording.decoding = false;
  recording.start(streamed_sine(), {.pitch = 4, .pan = -1});
  EXPECT_GT(peak(recording.play(rate / 2)), 0.49);
  EXPECT_EQ(peak(recording.play(3 * rate)), 0);
  recording.decoding = true;
  EXPECT_GT(peak(View(recording.play(rate * 12 / 5)).last(1000)), 0.49);
  EXPECT_EQ(peak(View(recording.play(rate / 4)).last(1000)), 0);
}

TEST(Mixer, ALoudMixIsTurnedDownNotClipped) {
  Recording recording;
  const SoundPointer loud = sound_of(sine(100, rate, 12'000, 0.9), rate);
  for (std::uint32_t voice = 1; voice <= 20; ++voice) recording.start(loud, {.pan = -1}, false, voice);
  recording.play(settled);
  const Samples heard = recording.play(9600);
  EXPECT_NEAR(strength(heard, 100, rate), 1, 0.01);
  EXPECT_LT(strength(heard, 300, rate), 0.001);
  recording.start(level(0.5, 2 * rate));
  EXPECT_EQ(recording.play(rate).back(), 0.5);
  EXPECT_LE(peak(recording.left), 1);
}

TEST(Mixer, TheSizeOfTheDevicesBufferChangesNothing) {
  const auto heard = [](int at_a_time) {
    Recording recording;
    recording.start(sound_of(sine(440, 44'100, 3000, 2), 44'100));
    return recording.play(4000, at_a_time);
  };
  EXPECT_EQ(heard(1), heard(1000));
}

TEST(Mixer, ASoundRingsOutWhenItsNumberIsUsedAgain) {
  Recording recording;
  recording.start(level(0.25));
  recording.start(level(0.5));
  recording.send({Kind::stop, 1});
  EXPECT_EQ(recording.play(settled).back(), 0.25);
  EXPECT_TRUE(recording.mixer->stop_all());
  EXPECT_EQ(recording.play(settled).back(), 0);
  EXPECT_FALSE(recording.mixer->stop_all());
}

TEST(Mixer, SoundsAreFreedByTheGamesThread) {
  Recording recording;
  const SoundPointer sound = level(0.5, 100);
  for (std::uint32_t voice = 1; voice <= 5000; ++voice) recording.start(sound, {}, false, voice);
  recording.play(settled);
  EXPECT_GT(sound.use_count(), max_voices);
  recording.mixer->apply({});
  EXPECT_EQ(sound.use_count(), 1);
}

TEST(Mixer, ItsThreeJobsRunAtOnce) {
  Recording recording;
  recording.decoding = false;
  const std::array sounds{level(0.5, 300), streamed_sine()};
  {
    const std::jthread decoder([&](const std::stop_token& stop) {
      for (; !stop.stop_requested(); std::this_thread::yield()) recording.mixer->decode_ahead();
    });
    const std::jthread device([&](const std::stop_token& stop) {
      for (; !stop.stop_requested(); std::this_thread::yield()) ASSERT_LE(peak(recording.play(256)), 1);
    });
    for (std::uint32_t i = 0; i < 300; ++i, std::this_thread::yield()) {
      recording.send({Kind::stop, 1 + i % 7});
      recording.start(sounds[i % 2], {.pitch = 8}, i % 3 == 0, 1 + i % 7);
      recording.change({.volume = 0.5, .pitch = 3});
    }
  }
  recording.mixer->stop_all();
  EXPECT_EQ(recording.play(settled).back(), 0);
  EXPECT_FALSE(recording.mixer->stop_all());
}

}  // namespace
}  // namespace phame
