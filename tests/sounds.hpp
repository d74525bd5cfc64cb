#pragma once

#include <gtest/gtest.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <span>
#include <string>
#include <vector>

#include "assets/sound.hpp"

/// Sounds for tests to play, and ways to measure them.
namespace phame::sounds {

using Samples = std::vector<float>;
using View = std::span<const float>;

inline constexpr double tau = 2 * std::numbers::pi;

inline Samples sine(double hertz, int rate, int frames, double height = 0.5) {
  Samples samples(frames);
  for (int i = 0; i < frames; ++i) samples[i] = static_cast<float>(height * std::sin(tau * hertz * i / rate));
  return samples;
}

inline Samples interleaved(const std::vector<Samples>& channels) {
  Samples samples;
  for (std::size_t i = 0; i < channels[0].size(); ++i) {
    for (const Samples& channel : channels) samples.push_back(channel[i]);
  }
  return samples;
}

/// One side of stereo samples.
inline Samples side(View samples, std::size_t channel) {
  Samples one;
  for (std::size_t i = channel; i < samples.size(); i += 2) one.push_back(samples[i]);
  return one;
}

inline std::shared_ptr<const Sound> sound_of(Samples samples, int rate, int channels = 1) {
  Sound sound;
  sound.rate = rate;
  sound.channels = channels;
  sound.frames = std::ssize(samples) / channels;
  sound.samples = std::move(samples);
  return std::make_shared<const Sound>(std::move(sound));
}

/// A file in one of libsndfile's formats.
inline std::string encoded(int format, const Samples& samples, int rate, int channels = 1) {
  struct File {
    std::string bytes;
    sf_count_t at = 0;
  } file;
  SF_VIRTUAL_IO io{[](void* self) -> sf_count_t { return std::ssize(static_cast<File*>(self)->bytes); },
                   [](sf_count_t offset, int whence, void* self) {
                     auto& [bytes, at] = *static_cast<File*>(self);
                     return at = offset + (whence == SEEK_SET ? 0 : whence == SEEK_CUR ? at : std::ssize(bytes));
                   },
                   [](void*, sf_count_t, void*) -> sf_count_t { return 0; },
                   [](const void* data, sf_count_t count, void* self) {
                     auto& [bytes, at] = *static_cast<File*>(self);
                     bytes.resize(std::max<sf_count_t>(std::ssize(bytes), at));
                     bytes.replace(at, count, static_cast<const char*>(data), count);
                     at += count;
                     return count;
                   },
                   [](void* self) { return static_cast<File*>(self)->at; }};
  SF_INFO info{};
  info.samplerate = rate;
  info.channels = channels;
  info.format = format;
  SNDFILE* writer = sf_open_virtual(&io, SFM_WRITE, &info, &file);
  EXPECT_NE(writer, nullptr) << sf_strerror(nullptr);
  sf_write_float(writer, samples.data(), std::ssize(samples));
  sf_close(writer);
  return file.bytes;
}

/// The height of the part of the samples that has this frequency.
inline double strength(View samples, double hertz, int rate) {
  std::complex<double> sum;
  const auto count = static_cast<double>(samples.size());
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const auto at = static_cast<double>(i);
    sum += samples[i] * (1 - std::cos(tau * at / count)) * std::polar(1.0, tau * hertz * at / rate);
  }
  return 2 * std::abs(sum) / count;
}

inline float peak(View samples) {
  float most = 0;
  for (const float sample : samples) most = std::max(most, std::abs(sample));
  return most;
}

/// The greatest step from a sample to the next: a click is a large one.
inline float steepest(View samples) {
  float most = 0;
  for (std::size_t i = 1; i < samples.size(); ++i) most = std::max(most, std::abs(samples[i] - samples[i - 1]));
  return most;
}

/// How far the samples ever stray from a steady sine of this frequency, as seen over any three in a row.
inline double impurity(View samples, double hertz, int rate) {
  const double twice_cosine = 2 * std::cos(tau * hertz / rate);
  double most = 0;
  for (std::size_t i = 2; i < samples.size(); ++i) {
    most = std::max(most, std::abs(samples[i] - twice_cosine * samples[i - 1] + samples[i - 2]));
  }
  return most;
}

}  // namespace phame::sounds
