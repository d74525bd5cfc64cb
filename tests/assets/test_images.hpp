#pragma once

#include "assets/image_parts.hpp"

namespace phame {

/// Opaque, with the given reds.
inline Image red_image(int width, const std::vector<int>& reds) {
  Image image{width, static_cast<int>(reds.size()) / width, {}};
  for (const int red : reds) image.pixels.insert(image.pixels.end(), {static_cast<std::uint8_t>(red), 0, 0, 255});
  return image;
}

inline std::vector<int> reds_of(const Image& image) {
  std::vector<int> reds;
  for (std::size_t at = 0; at < image.pixels.size(); at += Image::channels) reds.push_back(image.pixels[at]);
  return reds;
}

}  // namespace phame
