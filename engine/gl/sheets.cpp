#include "gl/sheets.hpp"

namespace phame {

void Sheets::update_atlas(const Atlas& atlas) {
  if (!atlas_ || atlas_->size().x != atlas.side()) {
    atlas_.emplace(Texture::spare_unit, Texture::Format::colors, Pixels(atlas.side()), Atlas::last_level);
  }
  for (const Atlas::Upload& upload : atlas.uploads()) {
    atlas_->write(upload.level, upload.corner, upload.size, atlas.staged(upload.offset));
  }
}

const Texture& Sheets::find(std::uint32_t sheet, const Atlas& atlas, const Assets& assets) {
  if (sheet != 0 && !images_.contains(sheet)) {
    const OwnSheet& own = atlas.own_sheet(sheet);
    const TextureAsset& asset = assets.texture(own.texture);
    const Image image = asset.cut(asset.frames()[own.frame], own.part);
    const Pixels size(image.width, image.height);
    const Texture& texture =
        images_.try_emplace(sheet, Texture::spare_unit, Texture::Format::colors, size, last_mipmap_level(size))
            .first->second;
    texture.write(0, {0, 0}, size, image.pixels.data());
    texture.make_mipmaps();
    if (own.repeats) texture.repeat();
  }
  return sheet == 0 ? *atlas_ : images_.at(sheet);
}

}  // namespace phame
