#include "assets/tone.hpp"

#include <gmock/gmock.h>

#include "sounds.hpp"

namespace phame {
namespace {

using namespace sounds;
using testing::HasSubstr;

constexpr int rate = 48'000;

Samples samples_of(double frequency, Wave wave) { return make_tone({frequency, 0.25, wave}).sound->samples; }

TEST(Tone, EveryWaveHasItsLengthAndQuietEnds) {
  for (const Wave wave : {Wave::sine, Wave::square, Wave::saw, Wave::triangle, Wave::noise}) {
    const Sound sound = *make_tone({900, 0.06, wave, 300}).sound;
    EXPECT_EQ(sound.rate, rate);
    EXPECT_EQ(sound.frames, 2880);
    EXPECT_LT(peak(View(sound.samples).first(8)), 0.01);
    EXPECT_LT(peak(View(sound.samples).last(8)), 0.01);
    EXPECT_NEAR(peak(sound.samples), 0.5, 0.06);
  }
}

TEST(Tone, WavesHaveTheirHarmonics) {
  const auto harmonic = [](Wave wave, int n) {
    const Samples samples = samples_of(200, wave);
    return strength(samples, 200 * n, rate) / strength(samples, 200, rate);
  };
  EXPECT_NEAR(harmonic(Wave::sine, 3), 0, 0.001);
  EXPECT_NEAR(harmonic(Wave::square, 2), 0, 0.001);
  EXPECT_NEAR(harmonic(Wave::square, 3), 1.0 / 3, 0.001);
  EXPECT_NEAR(harmonic(Wave::saw, 2), 1.0 / 2, 0.001);
  EXPECT_NEAR(harmonic(Wave::triangle, 3), 1.0 / 9, 0.001);
}

TEST(Tone, NoHarmonicFoldsBack) {
  const Samples samples = samples_of(3500, Wave::saw);
  for (int n = 7; n <= 13; ++n) EXPECT_LT(strength(samples, rate - 3500 * n, rate), 1e-5) << n;
}

TEST(Tone, ASlideTakesAsLongForEachOctave) {
  const Samples samples = make_tone({1600, 4, Wave::sine, 400}).sound->samples;
  EXPECT_NEAR(strength(View(samples).subspan(2 * rate - 500, 1000), 800, rate), 0.5, 0.01);
}

TEST(Tone, HigherNoiseIsBrighter) {
  EXPECT_GT(steepest(samples_of(4000, Wave::noise)), 10 * steepest(samples_of(100, Wave::noise)));
}

TEST(Tone, ItsLoopIsOneSteadyNote) {
  const Samples once = make_tone({443, 0.1}).sound->for_looping->samples;
  Samples twice = once;
  twice.insert(twice.end(), once.begin(), once.end());
  EXPECT_LT(impurity(twice, 443, rate), 1e-5);
  EXPECT_NEAR(peak(twice), 0.5, 0.001);
}

TEST(Tone, Limits) {
  EXPECT_EQ(make_tone({1, 0.001, Wave::noise, 20'000}).sound->frames, 48);
  EXPECT_NEAR(peak(make_tone({20'000, 0.1}).sound->samples), 0.5, 0.01);
  EXPECT_EQ(make_tone({0}).problem, "'tone' is 0, and must be from 1 to 20000 hertz");
  EXPECT_THAT(make_tone({NAN}).problem, HasSubstr("'tone'"));
  EXPECT_THAT(make_tone({440, 0}).problem, HasSubstr("'length'"));
  EXPECT_THAT(make_tone({440, 31}).problem, HasSubstr("'length'"));
  EXPECT_THAT(make_tone({440, 1, Wave::sine, 20'001}).problem, HasSubstr("'slide_to'"));
}

}  // namespace
}  // namespace phame
