#pragma once

#include <deque>
#include <map>

#include "assets/maps/map_art.hpp"
#include "assets/texture_asset.hpp"
#include "assets/tiled/element.hpp"

namespace phame::tiled {

/// Loads the pictures that maps name into a game's textures, each once.
class Pictures {
 public:
  explicit Pictures(std::deque<TextureAsset>& textures) : textures_(&textures) {}

  /// The whole of what an `image` element names or holds.
  TilePicture load(const Element& image);

 private:
  std::deque<TextureAsset>* textures_;
  std::uint64_t bytes_ = 0;
  /// By the path and the transparent colour.
  std::map<std::pair<std::filesystem::path, std::string>, TilePicture> known_;
};

}  // namespace phame::tiled
