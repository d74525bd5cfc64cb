#include "assets/tone.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "base/random.hpp"
#include "base/vectorise.hpp"

// Of a tone, only its length reaches the simulation, so the samples may come from libm.
namespace phame {
namespace {

using std::numbers::pi;

constexpr int rate = 48'000;
constexpr double loudness = 0.5;
constexpr double attack_seconds = 0.003;
constexpr double release_seconds = 0.015;
/// Bounds the work for a low note, which is still bright with these.
constexpr int most_harmonics = 256;
constexpr int noise_points_a_cycle = 4;

/// Frames that are worked out side by side, which is several times faster than one by one.
constexpr int batch_frames = 32;
using Batch = std::array<double, batch_frames>;

double smooth_step(double t) {
  t = std::clamp(t, 0.0, 1.0);
  return t * t * (3 - 2 * t);
}

/// How a tone moves, as `t` goes from 0 to 1.
struct Slide {
  double first_frequency;
  /// The logarithm of the last frequency over the first.
  double growth;

  [[nodiscard]] double frequency(double t) const { return first_frequency * std::exp(growth * t); }
  /// Cycles so far, if the whole took a second.
  [[nodiscard]] double cycles(double t) const {
    return first_frequency * (growth == 0 ? t : std::expm1(growth * t) / growth);
  }
};

/// The wave's Fourier series: the strength of each harmonic, the first first.
std::vector<double> harmonics_of(Wave wave) {
  if (wave == Wave::sine) return {1};
  std::vector<double> strengths;
  for (int n = 1; n <= most_harmonics; ++n) {
    const bool odd = n % 2 == 1;
    if (wave == Wave::saw) strengths.push_back((odd ? 2 : -2) / (pi * n));
    if (wave == Wave::square) strengths.push_back(odd ? 4 / (pi * n) : 0);
    if (wave == Wave::triangle) strengths.push_back(odd ? (n % 4 == 1 ? 8 : -8) / (pi * pi * n * n) : 0);
  }
  return strengths;
}

/// Adds up the harmonics that can be heard, so none folds back as a false note. They fade towards the top, which keeps
/// edges from ringing and lets them come and go unheard in a slide.
PHAME_VECTORISED Batch wave_at(const std::vector<double>& harmonics, const Batch& cycles, double frequency) {
  const double top = std::min<double>(max_tone_frequency / frequency, most_harmonics);
  const auto count = static_cast<std::size_t>(std::min(top, static_cast<double>(harmonics.size())));
  Batch twice_cosine{};
  Batch previous{};
  Batch sine{};
  Batch sum{};
  for (int i = 0; i < batch_frames; ++i) {
    twice_cosine[i] = 2 * std::cos(2 * pi * cycles[i]);
    sine[i] = std::sin(2 * pi * cycles[i]);
    sum[i] = harmonics[0] * sine[i];
  }
  for (std::size_t n = 2; n <= count; ++n) {
    const double height = static_cast<double>(n) / top;
    const double strength = harmonics[n - 1] * (1 - height * height);
    for (int i = 0; i < batch_frames; ++i) {
      previous[i] = std::exchange(sine[i], twice_cosine[i] * sine[i] - previous[i]);
      sum[i] += strength * sine[i];
    }
  }
  return sum;
}

/// A smooth curve through random points, which comes round to its start after `all_cycles`.
double noise_at(double cycles, double all_cycles) {
  const auto points = static_cast<std::uint64_t>(std::ceil(all_cycles * noise_points_a_cycle));
  const auto point = [points](std::uint64_t index) { return 2 * Random(index % points).unit() - 1; };
  const double place = cycles * noise_points_a_cycle;
  const auto index = static_cast<std::uint64_t>(place);
  return std::lerp(point(index), point(index + 1), smooth_step(place - std::floor(place)));
}

Sound render(Wave wave, const Slide& slide, std::int64_t frames, double all_cycles) {
  Sound sound;
  sound.rate = rate;
  sound.channels = 1;
  sound.frames = frames;
  sound.samples.resize(frames);
  const std::vector<double> harmonics = harmonics_of(wave);
  const double scale = all_cycles / slide.cycles(1);
  const auto time_of = [frames](std::int64_t frame) {
    return static_cast<double>(frame) / static_cast<double>(frames);
  };
  for (std::int64_t first = 0; first < frames; first += batch_frames) {
    Batch values{};
    for (int i = 0; i < batch_frames; ++i) values[i] = slide.cycles(time_of(std::min(first + i, frames))) * scale;
    if (wave == Wave::noise) {
      for (double& value : values) value = noise_at(value, all_cycles);
    } else {
      values = wave_at(harmonics, values, slide.frequency(time_of(first)));
    }
    for (int i = 0; i < batch_frames && first + i < frames; ++i) {
      sound.samples[first + i] = static_cast<float>(loudness * values[i]);
    }
  }
  return sound;
}

void fade_ends(std::vector<float>& samples) {
  const auto last = static_cast<double>(samples.size() - 1);
  const double attack = std::min(attack_seconds * rate, last / 4);
  const double release = std::min(release_seconds * rate, last / 4);
  for (std::size_t frame = 0; frame < samples.size(); ++frame) {
    const auto at = static_cast<double>(frame);
    samples[frame] *= static_cast<float>(smooth_step(at / attack) * smooth_step((last - at) / release));
  }
}

std::string check_range(std::string_view key, double value, double least, double most, std::string_view unit) {
  if (value >= least && value <= most) return {};
  return fmt::format("'{}' is {}, and must be from {} to {} {}", key, value, least, most, unit);
}

}  // namespace

DecodedSound make_tone(const Tone& tone) {
  const double last_frequency = tone.slide_to.value_or(tone.frequency);
  for (const std::string& problem :
       {check_range("tone", tone.frequency, min_tone_frequency, max_tone_frequency, "hertz"),
        check_range("slide_to", last_frequency, min_tone_frequency, max_tone_frequency, "hertz"),
        check_range("length", tone.length, min_tone_seconds, max_tone_seconds, "seconds")}) {
    if (!problem.empty()) return {.sound = nullptr, .problem = problem};
  }

  const Slide slide{tone.frequency, std::log(last_frequency / tone.frequency)};
  const double cycles = slide.cycles(1) * tone.length;
  // Rounded down, but for rounding error, so that it completes no later than a `wait` of its length ends.
  Sound sound = render(tone.wave, slide, static_cast<std::int64_t>(tone.length * rate + 1e-6), cycles);
  fade_ends(sound.samples);

  const double whole_cycles = std::max(1.0, std::round(cycles));
  const std::int64_t loop_frames = std::llround(whole_cycles / slide.cycles(1) * rate);
  sound.for_looping = std::make_shared<const Sound>(render(tone.wave, slide, loop_frames, whole_cycles));
  return {.sound = std::make_shared<const Sound>(std::move(sound)), .problem = {}};
}

}  // namespace phame
