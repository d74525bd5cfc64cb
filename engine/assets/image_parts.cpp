#include "assets/image_parts.hpp"

#include <algorithm>
#include <cstring>

namespace phame {

Image blank_image(int width, int height) {
  return {width, height, std::vector<std::uint8_t>(std::size_t{Image::channels} * width * height)};
}

Image cropped(const Image& image, ImageRegion region) {
  Image part = blank_image(region.width, region.height);
  paste(image, part, -region.x, -region.y);
  return part;
}

Image turned(Image image, Turn turn) {
  if (turn == Turn::none) return image;
  const bool swaps = turn >= Turn::transpose;
  const bool from_right =
      turn == Turn::flip_x || turn == Turn::half || turn == Turn::transverse || turn == Turn::anticlockwise;
  const bool from_bottom =
      turn == Turn::flip_y || turn == Turn::half || turn == Turn::transverse || turn == Turn::clockwise;
  Image result = swaps ? blank_image(image.height, image.width) : blank_image(image.width, image.height);
  for (int y = 0; y < image.height; ++y) {
    const int down = from_bottom ? image.height - 1 - y : y;
    for (int x = 0; x < image.width; ++x) {
      const int across = from_right ? image.width - 1 - x : x;
      const std::size_t to = swaps ? pixel_offset(result, down, across) : pixel_offset(result, across, down);
      std::memcpy(&result.pixels[to], &image.pixels[pixel_offset(image, x, y)], Image::channels);
    }
  }
  return result;
}

void paste(const Image& image, Image& onto, int x, int y) {
  const int left = std::max(x, 0);
  const int right = std::min(x + image.width, onto.width);
  if (left >= right) return;
  for (int row = std::max(y, 0); row < std::min(y + image.height, onto.height); ++row) {
    std::copy_n(&image.pixels[pixel_offset(image, left - x, row - y)], (right - left) * Image::channels,
                &onto.pixels[pixel_offset(onto, left, row)]);
  }
}

ImageRegion inked_region(const Image& image, ImageRegion within) {
  int left = image.width;
  int top = image.height;
  int right = 0;
  int bottom = 0;
  for (int y = within.y; y < within.y + within.height; ++y) {
    for (int x = within.x; x < within.x + within.width; ++x) {
      if (image.pixels[pixel_offset(image, x, y) + 3] == 0) continue;
      left = std::min(left, x);
      top = std::min(top, y);
      right = std::max(right, x + 1);
      bottom = y + 1;
    }
  }
  return right == 0 ? ImageRegion{} : ImageRegion{left, top, right - left, bottom - top};
}

}  // namespace phame
