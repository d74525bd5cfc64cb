#include "gl/solids/material_textures.hpp"

#include "render/atlas.hpp"

namespace phame {

void MaterialTextures::bind(const std::shared_ptr<const Image>& image, int unit) {
  const Pixels size(image->width, image->height);
  const auto [entry, is_new] = all_.try_emplace(image, unit, Texture::Format::colors, size, last_mipmap_level(size));
  if (is_new) {
    entry->second.write(0, {0, 0}, size, image->pixels.data());
    entry->second.make_mipmaps();
  }
  entry->second.bind(unit);
}

}  // namespace phame
