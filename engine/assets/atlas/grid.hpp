#pragma once

#include "assets/load_texture.hpp"

namespace phame {

/// Throws TextureFault, naming `path`, if the grid does not fit the image.
TextureAsset cut_grid(const std::filesystem::path& path, Image image, const TextureGrid& grid);

}  // namespace phame
