#include "render/image_cells.hpp"

#include <algorithm>

namespace phame {
namespace {

constexpr int channels = Image::channels;

/// Repeats the image's last column and row to fill `size`.
void copy_padded(const Image& image, Pixels size, std::uint8_t* out) {
  const int row_bytes = image.width * channels;
  for (int y = 0; y < size.y; ++y) {
    const std::uint8_t* row = image.pixels.data() + std::min(y, image.height - 1) * row_bytes;
    out = std::copy_n(row, row_bytes, out);
    for (int x = image.width; x < size.x; ++x) out = std::copy_n(row + row_bytes - channels, channels, out);
  }
}

/// Averages each two by two pixels of `from` into one of `size`.
void halve(const std::uint8_t* from, Pixels size, std::uint8_t* out) {
  const int row_bytes = 2 * size.x * channels;
  for (int y = 0; y < size.y; ++y, from += row_bytes) {
    for (int x = 0; x < size.x; ++x, from += channels) {
      for (int i = 0; i < channels; ++i, ++from) {
        *out++ = (from[0] + from[channels] + from[row_bytes] + from[row_bytes + channels] + 2) / 4;
      }
    }
  }
}

}  // namespace

void ImageCells::place(const Assets& assets, std::uint32_t texture, std::uint32_t index, Cut cut, Entry& entry) {
  const TextureAsset& asset = assets.texture(texture);
  const TextureFrame& frame = asset.frames()[index];
  const ImageRegion part = cut == Cut::trimmed ? drawn_part(frame) : ImageRegion{0, 0, frame.width, frame.height};
  const Pixels corner(part.x, part.y);
  const Pixels size(part.width, part.height);
  const bool shares = cut != Cut::repeating && std::max(size.x, size.y) <= max_shared_side && atlas_->takes_images();
  std::optional<Cell> cell = shares ? add_with_mipmaps(*atlas_, asset.cut(frame, part)) : std::nullopt;
  if (!cell) {
    if (entry.own_sheet == 0) entry.own_sheet = atlas_->add_own_sheet({texture, index, part, cut == Cut::repeating});
    cell = {.sheet = entry.own_sheet, .size = size, .last_level = last_mipmap_level(size)};
  }
  const Vec2 whole(frame.width, frame.height);
  entry.picture = {*cell, whole, {Vec2(corner) / whole, Vec2(corner + size) / whole}};
  entry.generation = atlas_->generation();
}

std::optional<Cell> add_with_mipmaps(Atlas& atlas, const Image& image, int last_level) {
  // A cell that is aligned to its coarsest level shares no texel with another on any level.
  const Pixels size(image.width, image.height);
  last_level = std::min(last_level, last_mipmap_level(size));
  const int alignment = 1 << last_level;
  const Pixels padded(round_up(size.x, alignment), round_up(size.y, alignment));
  const std::optional<Pixels> corner = atlas.allocate(padded, alignment);
  if (!corner) return std::nullopt;

  std::size_t finer = atlas.stage(0, *corner, padded);
  copy_padded(image, padded, atlas.staged(finer));
  for (int level = 1; level <= last_level; ++level) {
    const std::size_t coarser = atlas.stage(level, *corner >> level, padded >> level);
    halve(atlas.staged(finer), padded >> level, atlas.staged(coarser));
    finer = coarser;
  }
  return Cell{.corner = *corner, .size = size, .last_level = last_level};
}

Image halved(const Image& image) {
  Image even = blank_image(round_up(image.width, 2), round_up(image.height, 2));
  copy_padded(image, {even.width, even.height}, even.pixels.data());
  Image half = blank_image(even.width / 2, even.height / 2);
  halve(even.pixels.data(), {half.width, half.height}, half.pixels.data());
  return half;
}

}  // namespace phame
