#pragma once

#include <cstdint>
#include <vector>

namespace phame {

struct Image {
  static constexpr int channels = 4;

  int width = 0;
  int height = 0;
  /// RGBA8, premultiplied, top row first.
  std::vector<std::uint8_t> pixels;
};

}  // namespace phame
