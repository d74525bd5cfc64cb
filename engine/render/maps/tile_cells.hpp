#pragma once

#include <array>
#include <map>

#include "assets/assets.hpp"
#include "assets/maps/map_art.hpp"
#include "render/atlas.hpp"

namespace phame {

/// Finds tiles in the atlas. Each has a cell and mipmaps of its own, so none bleeds into another.
class TileCells {
 public:
  /// What is done to a picture before it is stored.
  struct Baking {
    std::uint8_t flips = 0;
    /// As in an `Instance`.
    std::uint32_t tint = ~0U;
    /// Of a picture that has no texture.
    Pixels plain_size{1, 1};
  };

  explicit TileCells(Atlas& atlas) : atlas_(&atlas) {}

  /// Where the picture is too large for the atlas, or that is full, it has a sheet of its own and is not baked.
  const Cell& find(const Assets& assets, const TilePicture& picture, const Baking& baking);

 private:
  struct Entry {
    Cell cell;
    std::uint32_t generation = 0;
    std::uint32_t own_sheet = 0;
  };

  Atlas* atlas_;
  std::map<std::array<std::uint32_t, 8>, Entry> entries_;
};

}  // namespace phame
