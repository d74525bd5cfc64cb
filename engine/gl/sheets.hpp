#pragma once

#include <map>
#include <optional>

#include "assets/assets.hpp"
#include "gl/texture.hpp"
#include "render/atlas.hpp"

namespace phame {

/// The textures that batches draw from: the atlas, and the images that are not in it.
class Sheets {
 public:
  void update_atlas(const Atlas& atlas);
  /// Of any sheet but a pass's. An image is uploaded when it is first drawn.
  const Texture& find(std::uint32_t sheet, const Atlas& atlas, const Assets& assets);

 private:
  std::optional<Texture> atlas_;
  std::map<std::uint32_t, Texture> images_;
};

}  // namespace phame
