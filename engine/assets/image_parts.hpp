#pragma once

#include <cstdint>

#include "phame/image.hpp"

// Cutting, turning and joining images. Pixels are only moved, so their alpha may be of either kind.
namespace phame {

struct ImageRegion {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool operator==(const ImageRegion&) const = default;
};

/// The eight ways to lay an image down, numbered as by EXIF.
enum class Turn : std::uint8_t {
  none = 1,
  flip_x,
  half,
  flip_y,
  transpose,
  clockwise,
  transverse,
  anticlockwise,
};

inline std::size_t pixel_offset(const Image& image, int x, int y) {
  return (static_cast<std::size_t>(y) * image.width + x) * Image::channels;
}

/// Transparent.
Image blank_image(int width, int height);

/// `region` lies within the image.
Image cropped(const Image& image, ImageRegion region);

Image turned(Image image, Turn turn);

/// Overwrites the part of `onto` that `image` covers when its top-left is at `x`, `y`. The rest is clipped.
void paste(const Image& image, Image& onto, int x, int y);

/// The least region that holds every pixel of `within` that is not wholly transparent. It has no size if there is none.
ImageRegion inked_region(const Image& image, ImageRegion within);

}  // namespace phame
