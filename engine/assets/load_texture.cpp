#include "assets/load_texture.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "assets/atlas/atlas_files.hpp"
#include "assets/atlas/grid.hpp"
#include "assets/decode_image.hpp"
#include "base/text_file.hpp"
#include "base/utf8.hpp"

namespace phame {
namespace {

namespace fs = std::filesystem;

Image decode(const fs::path& path, std::string_view bytes) {
  DecodedImage decoded = decode_image(bytes);
  if (!decoded.problem.empty()) throw TextureFault(path, 0, decoded.problem);
  return std::move(decoded.image);
}

Image load_page(const AtlasListing::Page& page) {
  try {
    return decode(page.image, read_texture_file(page.image));
  } catch (const TextureFault& fault) {
    throw TextureFault(page.file, page.line, fault.what());
  }
}

void check_frame(const AtlasListing::Frame& listed, const AtlasListing::Page& page, const Image& image) {
  const TextureFrame& frame = listed.frame;
  const auto [x, y, width, height] = frame.region;
  const auto fail = [&](const std::string& cause) {
    throw TextureFault(page.file, listed.line, fmt::format("the frame '{}' {}", frame.name, cause));
  };
  if (std::min({width, height, frame.width, frame.height}) < 0) fail("has a negative size");
  if (x < 0 || y < 0 || x + width > image.width || y + height > image.height) {
    fail(fmt::format("({}x{} at {}, {}) lies outside '{}', which is {}x{}", width, height, x, y, page.image.string(),
                     image.width, image.height));
  }
  if (const std::string problem = why_too_large(frame.width, frame.height); !problem.empty())
    fail("is too large: " + problem);
}

LoadedTexture load_atlas(AtlasListing listing) {
  std::vector<Image> pages;
  std::int64_t pixels = 0;
  for (const AtlasListing::Page& page : listing.pages) {
    const Image& image = pages.emplace_back(load_page(page));
    pixels += std::int64_t{image.width} * image.height;
    if (pixels > max_asset_pixels) throw TextureFault(page.file, page.line, limit_passed(limits::asset_memory));
    listing.files.push_back(page.image);
  }
  std::vector<TextureFrame> frames;
  for (AtlasListing::Frame& listed : listing.frames) {
    check_frame(listed, listing.pages[listed.frame.page], pages[listed.frame.page]);
    // Exporters give an empty frame no size at all.
    listed.frame.width = std::max(listed.frame.width, 1);
    listed.frame.height = std::max(listed.frame.height, 1);
    frames.push_back(std::move(listed.frame));
  }
  const FrameOrder order = frames[0].duration_ms > 0 ? FrameOrder::as_played : FrameOrder::as_packed;
  return {{std::move(pages), std::move(frames), std::move(listing.tags), order}, std::move(listing.files), {}};
}

template <typename Load>
LoadedTexture catching_faults(Load load) {
  try {
    return load();
  } catch (const TextureFault& fault) {
    return {.texture = {}, .files = {}, .problem = fault.what()};
  }
}

}  // namespace

LoadedTexture load_texture(const fs::path& path) {
  return catching_faults([&]() -> LoadedTexture {
    std::string bytes = read_texture_file(path);
    if (is_atlas_text(bytes)) return load_atlas(list_atlas(path, std::move(bytes)));
    const std::string extension = to_lower(path.extension().string());
    if (!bytes.empty() && (extension == ".xml" || extension == ".json")) {
      const std::string cause(why_not_text(to_source_text(std::move(bytes))));
      throw TextureFault(path, 1, cause.empty() ? "it is not an atlas: XML begins with '<', and JSON with '{'" : cause);
    }
    return {TextureAsset(decode(path, bytes)), {path}, {}};
  });
}

LoadedTexture load_texture(const fs::path& path, const TextureGrid& grid) {
  return catching_faults(
      [&]() -> LoadedTexture { return {cut_grid(path, decode(path, read_texture_file(path)), grid), {path}, {}}; });
}

}  // namespace phame
