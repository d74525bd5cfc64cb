#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

namespace phame {

struct Image {
  static constexpr int channels = 4;

  int width = 0;
  int height = 0;
  /// RGBA8, premultiplied, top row first.
  std::vector<std::uint8_t> pixels;
};

struct ImageAsset {
  std::string name;
  Image image;
};

/// Append-only. A `texture` slot holds the number index + 1, and 0 for none.
using ImageAssets = std::deque<ImageAsset>;

}  // namespace phame
