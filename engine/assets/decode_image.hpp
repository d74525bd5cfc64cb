#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "phame/image.hpp"
#include "schema/limits.hpp"

namespace phame {

inline constexpr int max_image_side = limits::picture_side.most;
/// On all the pages of one texture or font.
inline constexpr std::uint32_t max_asset_pixels = limits::asset_memory.most / Image::channels;

/// Whether colours have been multiplied by alpha. All that is drawn is; tools that must lose nothing keep it straight.
enum class Alpha : std::uint8_t { premultiplied, straight };

struct DecodedImage {
  Image image;
  /// Why there is no image, as a clause such as "it is not a PNG file". Empty on success.
  std::string problem;
};

/// A PNG or a JPEG, told apart by their first bytes.
DecodedImage decode_image(std::string_view bytes, Alpha alpha = Alpha::premultiplied);

/// Empty for a size within `max_image_side`.
std::string why_too_large(std::uint32_t width, std::uint32_t height);

}  // namespace phame
