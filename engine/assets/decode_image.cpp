#include "assets/decode_image.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "assets/jpeg.hpp"
#include "assets/png.hpp"

namespace phame {
namespace {

struct OtherFormat {
  std::string_view name;
  std::size_t offset;
  std::string_view signature;
};

/// What artists are likely to hand over, often under the name of a PNG.
constexpr std::array<OtherFormat, 7> other_formats{{{"a GIF", 0, "GIF8"},
                                                    {"a WebP", 8, "WEBP"},
                                                    {"a BMP", 0, "BM"},
                                                    {"a TIFF", 0, "II*"},
                                                    {"a Photoshop", 0, "8BPS"},
                                                    {"an Aseprite", 4, "\xe0\xa5"},
                                                    {"an AVIF", 4, "ftypavif"}}};

std::string why_unsupported(std::string_view bytes) {
  if (bytes.empty()) return "the file is empty";
  for (const auto& [name, offset, signature] : other_formats) {
    if (bytes.size() > offset && bytes.substr(offset).starts_with(signature))
      return fmt::format("it is {} file; save it as PNG or JPEG", name);
  }
  return "it is not a PNG or JPEG file";
}

}  // namespace

DecodedImage decode_image(std::string_view bytes, Alpha alpha) {
  if (bytes.starts_with("\x89PNG")) return decode_png(bytes, alpha);
  if (bytes.starts_with("\xff\xd8")) return decode_jpeg(bytes);
  return {.image = {}, .problem = why_unsupported(bytes)};
}

std::string why_too_large(std::uint32_t width, std::uint32_t height) {
  if (std::max(width, height) <= std::uint32_t{max_image_side}) return {};
  return fmt::format("it is {}x{} pixels, and the limit is {} a side", width, height, max_image_side);
}

}  // namespace phame
