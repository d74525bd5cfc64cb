#include "gl/frame_textures.hpp"

#include <bit>

namespace phame {

void FrameTextures::write_table(std::span<const Texel> table) {
  constexpr int width = DrawList::table_width;
  const int rows = static_cast<int>(table.size() / width);
  const int rest = static_cast<int>(table.size() % width);
  if (!table_ || table_->size().y <= rows) {
    table_.emplace(table_unit, Texture::Format::numbers, Pixels(width, std::bit_ceil(rows + 1U)));
  }
  if (rows > 0) table_->write(0, {0, 0}, {width, rows}, table.data());
  if (rest > 0) table_->write(0, {0, rows}, {rest, 1}, table.last(rest).data());
}

void FrameTextures::update_atlas(const Atlas& atlas) {
  if (!atlas_ || atlas_->size().x != atlas.side()) {
    atlas_.emplace(sheet_unit, Texture::Format::colors, Pixels(atlas.side()), Atlas::last_level);
  }
  for (const Atlas::Upload& upload : atlas.uploads()) {
    atlas_->write(upload.level, upload.corner, upload.size, atlas.staged(upload.offset));
  }
}

Pixels FrameTextures::bind_sheet(std::uint32_t sheet, const ImageAssets& images) {
  if (sheet != 0 && !images_.contains(sheet)) {
    const Image& image = images[sheet - 1].image;
    const Pixels size(image.width, image.height);
    const Texture& texture =
        images_.try_emplace(sheet, sheet_unit, Texture::Format::colors, size, last_mipmap_level(size)).first->second;
    texture.write(0, {0, 0}, size, image.pixels.data());
    texture.make_mipmaps();
  }
  const Texture& texture = sheet == 0 ? *atlas_ : images_.at(sheet);
  texture.bind();
  return texture.size();
}

}  // namespace phame
