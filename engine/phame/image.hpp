#pragma once

#include <cstdint>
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

/// The bytes of a PNG file. The image has at least one pixel.
std::string png_file(const Image& image);

}  // namespace phame
