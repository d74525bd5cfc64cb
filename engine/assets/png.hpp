#pragma once

#include <string>
#include <string_view>

#include "assets/image.hpp"

namespace phame {

/// The longest side of a picture that is loaded. Every desktop GPU takes a texture of this size.
inline constexpr int max_image_side = 8192;

struct DecodedImage {
  Image image;
  /// Why there is no image, as a clause such as "it is not a PNG file". Empty on success.
  std::string problem;
};

DecodedImage decode_png(std::string_view bytes);

/// The image has at least one pixel.
std::string encode_png(const Image& image);

}  // namespace phame
