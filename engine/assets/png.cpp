#include "assets/png.hpp"

#include <fmt/core.h>
#include <spng.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <stdexcept>

#include "assets/image_parts.hpp"

namespace phame {
namespace {

using Codec = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

constexpr unsigned opaque = 255;

/// Replaces each colour channel with `convert(channel, alpha)`.
template <typename Convert>
void convert_colors(std::vector<std::uint8_t>& pixels, Convert convert) {
  for (std::size_t at = 0; at < pixels.size(); at += Image::channels) {
    const unsigned alpha = pixels[at + 3];
    if (alpha == opaque) continue;
    for (std::size_t i = at; i < at + 3; ++i) pixels[i] = static_cast<std::uint8_t>(convert(pixels[i], alpha));
  }
}

DecodedImage undecodable_png(std::string problem) { return {.image = {}, .problem = std::move(problem)}; }

DecodedImage undecodable_png(int error) {
  if (error == SPNG_IO_EOF) return undecodable_png("the PNG file is cut short");
  return undecodable_png(fmt::format("the PNG file is damaged ({})", spng_strerror(error)));
}

}  // namespace

DecodedImage decode_png(std::string_view bytes, Alpha wanted) {
  if (!bytes.starts_with("\x89PNG"))
    return undecodable_png(bytes.empty() ? "the file is empty" : "it is not a PNG file");
  const Codec codec(spng_ctx_new(0), spng_ctx_free);
  spng_set_png_buffer(codec.get(), bytes.data(), bytes.size());

  spng_ihdr header{};
  if (const int error = spng_get_ihdr(codec.get(), &header)) return undecodable_png(error);
  if (std::string problem = why_too_large(header.width, header.height); !problem.empty())
    return undecodable_png(problem);

  Image image = blank_image(static_cast<int>(header.width), static_cast<int>(header.height));
  const int error =
      spng_decode_image(codec.get(), image.pixels.data(), image.pixels.size(), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS);
  if (error != 0) return undecodable_png(error);
  // Other faults in the chunks after the pixels do no harm.
  if (spng_decode_chunks(codec.get()) == SPNG_IO_EOF) return undecodable_png(SPNG_IO_EOF);
  if (wanted == Alpha::premultiplied)
    convert_colors(image.pixels,
                   [](unsigned channel, unsigned alpha) { return (channel * alpha + opaque / 2) / opaque; });
  return {.image = std::move(image), .problem = {}};
}

std::string encode_png(const Image& image, Alpha held) {
  std::vector<std::uint8_t> straight = image.pixels;
  if (held == Alpha::premultiplied)
    convert_colors(straight, [](unsigned channel, unsigned alpha) {
      return alpha == 0 ? 0 : std::min(opaque, (channel * opaque + alpha / 2) / alpha);
    });

  const Codec codec(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
  spng_set_option(codec.get(), SPNG_ENCODE_TO_BUFFER, 1);
  // The other two save little, and take most of the time in writing and in reading.
  spng_set_option(codec.get(), SPNG_FILTER_CHOICE,
                  SPNG_FILTER_CHOICE_NONE | SPNG_FILTER_CHOICE_SUB | SPNG_FILTER_CHOICE_UP);
  spng_ihdr header{};
  header.width = image.width;
  header.height = image.height;
  header.bit_depth = 8;
  header.color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
  int error = spng_set_ihdr(codec.get(), &header);
  if (error == 0)
    error = spng_encode_image(codec.get(), straight.data(), straight.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE);
  if (error != 0) throw std::runtime_error(fmt::format("cannot make a PNG file: {}", spng_strerror(error)));

  std::size_t size = 0;
  const std::unique_ptr<void, decltype(&std::free)> bytes(spng_get_png_buffer(codec.get(), &size, &error), std::free);
  return {static_cast<const char*>(bytes.get()), size};
}

std::string png_file(const Image& image) { return encode_png(image); }

}  // namespace phame
