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

Cell ImageCells::place(const Image& image, std::uint32_t number) {
  const Pixels size(image.width, image.height);
  const Cell alone{.sheet = number, .size = size, .last_level = last_mipmap_level(size)};
  if (std::max(size.x, size.y) > max_shared_side || !atlas_->takes_images()) return alone;

  // A cell that is aligned to its coarsest level shares no texel with another on any level.
  const int last_level = std::min(alone.last_level, Atlas::last_level);
  const int alignment = 1 << last_level;
  const Pixels padded(round_up(size.x, alignment), round_up(size.y, alignment));
  const std::optional<Pixels> corner = atlas_->allocate(padded, alignment);
  if (!corner) return alone;

  std::size_t finer = atlas_->stage(0, *corner, padded);
  copy_padded(image, padded, atlas_->staged(finer));
  for (int level = 1; level <= last_level; ++level) {
    const std::size_t coarser = atlas_->stage(level, *corner >> level, padded >> level);
    halve(atlas_->staged(finer), padded >> level, atlas_->staged(coarser));
    finer = coarser;
  }
  return {.corner = *corner, .size = size, .last_level = last_level};
}

}  // namespace phame
