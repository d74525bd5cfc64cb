#pragma once

#include <span>
#include <vector>

namespace phame {

/// Finds a sound's values between its samples with a windowed sinc. When the sound is read faster than it was recorded,
/// the sinc is stretched, which takes away what would come out too high to be played and fold back.
class Resampler {
 public:
  /// The most samples that `reach` gives.
  static constexpr int max_reach = 256;

  Resampler();

  /// How many samples on either side of a place are read.
  [[nodiscard]] int reach(double step) const { return kernel_for(step).taps / 2; }
  /// Fills `into` with the values at `place`, `place + step` and so on, counted in samples from `samples`.
  void resample(const float* samples, double place, double step, std::span<float> into) const;

 private:
  struct Kernel {
    /// The greatest step that it serves.
    double stretch;
    int taps;
    int phases;
    /// `taps` weights for each of `phases + 1` even places from one sample to the next.
    std::vector<float> weights;
  };

  static Kernel make_kernel(double stretch);
  [[nodiscard]] const Kernel& kernel_for(double step) const;

  std::vector<Kernel> kernels_;
};

}  // namespace phame
