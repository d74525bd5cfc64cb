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
  /// Call it at the start of each frame.
  void update_atlas(const Atlas& atlas);
  /// Of any sheet but a pass's. An image is uploaded when it is first drawn.
  const Texture& find(std::uint32_t sheet, const Atlas& atlas, const Assets& assets);

 private:
  /// Counts a new image's pixels. At the limit, it first lets go of those that this frame has not drawn.
  void make_room(std::uint64_t pixels);

  std::optional<Texture> atlas_;
  std::map<std::uint32_t, Texture> images_;
  /// The last frame to draw each of `images_`.
  std::map<std::uint32_t, std::uint64_t> drawn_in_;
  std::uint64_t frame_ = 0;
  std::uint64_t pixels_ = 0;
};

}  // namespace phame
