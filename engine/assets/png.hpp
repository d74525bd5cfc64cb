#pragma once

#include <string>
#include <string_view>

#include "assets/decode_image.hpp"

namespace phame {

/// `wanted` is what the pixels are to hold. Sixteen bits are cut to eight; gamma and colour profiles are ignored.
DecodedImage decode_png(std::string_view bytes, Alpha wanted = Alpha::premultiplied);

/// The image has at least one pixel. `held` is what its pixels hold.
std::string encode_png(const Image& image, Alpha held = Alpha::premultiplied);

}  // namespace phame
