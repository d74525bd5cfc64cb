#include "assets/tiled/pictures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "assets/decode_image.hpp"
#include "assets/tiled/byte_streams.hpp"
#include "base/color.hpp"
#include "base/files.hpp"

namespace phame::tiled {
namespace {

std::string embedded_bytes(const Element& data) {
  std::string bytes(data.cells.size(), '\0');
  const std::unique_ptr<ByteStream> stream = make_byte_stream(Compression::none);
  stream->start(data.cells);
  try {
    bytes.resize(stream->read({reinterpret_cast<std::uint8_t*>(bytes.data()), bytes.size()}));
  } catch (BadBytes& bad) {
    throw Fault{data.place, std::move(bad.message)};
  }
  return bytes;
}

Image decode(const Element& image, const std::filesystem::path& path) {
  FileContents file;
  if (path.empty()) {
    file.bytes = embedded_bytes(*image.child("data"));
  } else {
    file = read_file(path, limits::asset_bytes.most);
  }
  const std::string name = path.empty() ? "this picture" : fmt::format("'{}'", path.string());
  if (!file.problem.empty()) image.fail("source", fmt::format("cannot read {}: {}", name, file.problem));
  DecodedImage decoded = decode_image(file.bytes);
  if (!decoded.problem.empty()) image.fail("source", fmt::format("cannot use {}: {}", name, decoded.problem));
  return std::move(decoded.image);
}

void clear_color(Image& image, const Color& color) {
  std::array<std::uint8_t, Image::channels> bytes{};
  for (int i = 0; i < Image::channels; ++i) bytes[i] = static_cast<std::uint8_t>(std::lround(color[i] * 255));
  for (auto pixel = image.pixels.begin(); pixel != image.pixels.end(); pixel += Image::channels) {
    if (std::equal(bytes.begin(), bytes.end(), pixel)) std::fill_n(pixel, Image::channels, 0);
  }
}

}  // namespace

TilePicture Pictures::load(const Element& image) {
  const bool embedded = !image.has("source") && image.child("data") != nullptr;
  const std::filesystem::path path = embedded ? "" : image.path("source");
  const std::string transparent = image.text("trans", "");
  if (const auto found = known_.find({path, transparent}); !embedded && found != known_.end()) return found->second;

  Image pixels = decode(image, path);
  check_limit(bytes_ += pixels.pixels.size(), limits::game_memory, image.place);
  if (const auto color = parse_color(transparent.starts_with('#') ? transparent : "#" + transparent)) {
    clear_color(pixels, *color);
  }
  const ImageRegion whole{0, 0, pixels.width, pixels.height};
  textures_->emplace_back(std::move(pixels));
  return known_[{path, transparent}] = {static_cast<std::uint32_t>(textures_->size()), 0, whole};
}

}  // namespace phame::tiled
