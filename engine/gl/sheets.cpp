#include "gl/sheets.hpp"

#include <iterator>

#include "world/run_error.hpp"

namespace phame {

void Sheets::update_atlas(const Atlas& atlas) {
  ++frame_;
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
    make_room(std::uint64_t{1} * own.part.width * own.part.height);
    const Image image = asset.cut(asset.frames()[own.frame], own.part);
    const Pixels size(image.width, image.height);
    const Texture& texture =
        images_.try_emplace(sheet, Texture::spare_unit, Texture::Format::colors, size, last_mipmap_level(size))
            .first->second;
    texture.write(0, {0, 0}, size, image.pixels.data());
    texture.make_mipmaps();
    if (own.repeats) texture.repeat();
  }
  if (sheet == 0) return *atlas_;
  drawn_in_[sheet] = frame_;
  return images_.at(sheet);
}

void Sheets::make_room(std::uint64_t pixels) {
  for (auto image = images_.begin(); image != images_.end() && pixels_ + pixels > limits::picture_pixels.most;) {
    const bool is_idle = drawn_in_[image->first] != frame_;
    if (is_idle) pixels_ -= std::uint64_t{1} * image->second.size().x * image->second.size().y;
    image = is_idle ? images_.erase(image) : std::next(image);
  }
  check_limit(pixels_ + pixels, limits::picture_pixels);
  pixels_ += pixels;
}

}  // namespace phame
