#pragma once

#include <string_view>

#include "assets/decode_image.hpp"

namespace phame {

/// Baseline or progressive; grey, colour or CMYK; turned upright by its EXIF orientation. Colour profiles are ignored.
DecodedImage decode_jpeg(std::string_view bytes);

}  // namespace phame
