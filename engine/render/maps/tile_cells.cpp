#include "render/maps/tile_cells.hpp"

#include "render/image_cells.hpp"

namespace phame {
namespace {

void tint(Image& image, std::uint32_t color) {
  const std::uint32_t alpha = color >> 24U;
  for (std::size_t i = 0; i < image.pixels.size(); ++i) {
    const std::size_t channel = i % Image::channels;
    const std::uint32_t factor = (channel == 3 ? 255 : color >> (8 * channel) & 255U) * alpha;
    image.pixels[i] = static_cast<std::uint8_t>((image.pixels[i] * factor + 255 * 255 / 2) / (255 * 255));
  }
}

Image baked(const Assets& assets, const TilePicture& picture, const TileCells::Baking& baking) {
  Image image;
  if (picture.texture == 0) {
    image = blank_image(baking.plain_size.x, baking.plain_size.y);
    image.pixels.assign(image.pixels.size(), 255);
  } else {
    const TextureAsset& texture = assets.texture(picture.texture);
    image = texture.cut(texture.frames()[picture.frame], picture.part);
  }
  if ((baking.flips & tile_flip::diagonal) != 0) image = turned(std::move(image), Turn::transpose);
  if ((baking.flips & tile_flip::horizontal) != 0) image = turned(std::move(image), Turn::flip_x);
  if ((baking.flips & tile_flip::vertical) != 0) image = turned(std::move(image), Turn::flip_y);
  if (baking.tint != ~0U) tint(image, baking.tint);
  return image;
}

}  // namespace

const Cell& TileCells::find(const Assets& assets, const TilePicture& picture, const Baking& baking) {
  const glm::uvec2 size = picture.texture != 0 ? Pixels(picture.size()) : baking.plain_size;
  const glm::uvec2 corner(picture.part.x, picture.part.y);
  Entry& entry =
      entries_[{picture.texture, picture.frame, corner.x, corner.y, size.x, size.y, baking.flips, baking.tint}];
  if (entry.generation == atlas_->generation()) return entry.cell;
  entry.generation = atlas_->generation();

  const bool shares = std::max(size.x, size.y) <= ImageCells::max_shared_side && atlas_->takes_images();
  if (const auto cell = shares ? add_with_mipmaps(*atlas_, baked(assets, picture, baking)) : std::nullopt) {
    return entry.cell = *cell;
  }
  if (picture.texture == 0) return entry.cell = {};
  if (entry.own_sheet == 0) entry.own_sheet = atlas_->add_own_sheet({picture.texture, picture.frame, picture.part});
  return entry.cell = {.sheet = entry.own_sheet, .size = size, .last_level = last_mipmap_level(size)};
}

}  // namespace phame
