#include "audio/resampler.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

#include "base/vectorise.hpp"

namespace phame {
namespace {

// Level up to 0.37 of the lower of the two rates, and 70 dB down from just past half of it.
constexpr int plain_taps = 32;
constexpr double cutoff = 0.44;
constexpr double kaiser_beta = 7;

constexpr int plain_phases = 128;
constexpr int kernels_an_octave = 4;
constexpr int octaves = 4;
/// Sums that are kept apart, so that they fill a vector.
constexpr int lanes = 8;

static_assert(plain_taps << octaves == 2 * Resampler::max_reach);

/// Bessel's function I₀, by its series. Not every standard library has `cyl_bessel_i`.
double bessel(double x) {
  double sum = 1;
  double term = 1;
  for (int k = 1; term > 1e-9; ++k) {
    term *= x * x / (4.0 * k * k);
    sum += term;
  }
  return sum;
}

PHAME_VECTORISED void convolve(const float* samples, double place, double step, const float* weights, int taps,
                               int phases, std::span<float> into) {
  for (float& value : into) {
    const auto whole = static_cast<int>(place);
    const double phase = (place - whole) * phases;
    const int row = std::min(static_cast<int>(phase), phases - 1);
    const auto blend = static_cast<float>(phase - row);
    const float* before = weights + row * taps;
    const float* after = before + taps;
    const float* near = samples + whole + 1 - taps / 2;

    std::array<float, lanes> sums{};
    for (int tap = 0; tap < taps; tap += lanes) {
      for (int lane = 0; lane < lanes; ++lane) {
        const int i = tap + lane;
        sums[lane] += near[i] * (before[i] + blend * (after[i] - before[i]));
      }
    }
    value = ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
    place += step;
  }
}

}  // namespace

Resampler::Resampler() {
  for (int i = 0; i <= octaves * kernels_an_octave; ++i) {
    kernels_.push_back(make_kernel(std::exp2(static_cast<double>(i) / kernels_an_octave)));
  }
}

Resampler::Kernel Resampler::make_kernel(double stretch) {
  const int taps = static_cast<int>(std::ceil(plain_taps * stretch / lanes)) * lanes;
  const int reach = taps / 2;
  const auto phases = static_cast<int>(std::ceil(plain_phases / stretch));
  Kernel kernel{stretch, taps, phases, std::vector<float>((phases + 1) * taps)};
  for (int phase = 0; phase <= phases; ++phase) {
    const std::span row = std::span(kernel.weights).subspan(phase * taps, taps);
    for (int tap = 0; tap < taps; ++tap) {
      const double distance = tap + 1 - reach - static_cast<double>(phase) / phases;
      const double angle = 2 * std::numbers::pi * cutoff * distance / stretch;
      const double window = bessel(kaiser_beta * std::sqrt(1 - distance * distance / (reach * reach)));
      row[tap] = static_cast<float>(window * (angle == 0 ? 1 : std::sin(angle) / angle));
    }
    const double sum = std::accumulate(row.begin(), row.end(), 0.0);
    for (float& weight : row) weight = static_cast<float>(weight / sum);
  }
  return kernel;
}

const Resampler::Kernel& Resampler::kernel_for(double step) const {
  return *std::ranges::lower_bound(kernels_.begin(), kernels_.end() - 1, step, {}, &Kernel::stretch);
}

void Resampler::resample(const float* samples, double place, double step, std::span<float> into) const {
  if (step == 1 && place == std::floor(place)) {
    std::copy_n(samples + static_cast<int>(place), into.size(), into.begin());
    return;
  }
  const Kernel& kernel = kernel_for(step);
  convolve(samples, place, step, kernel.weights.data(), kernel.taps, kernel.phases, into);
}

}  // namespace phame
