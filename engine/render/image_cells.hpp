#pragma once

#include <cstdint>
#include <vector>

#include "assets/assets.hpp"
#include "render/atlas.hpp"

namespace phame {

/// Finds the game's images in the atlas, and puts each there with its mipmaps when it is first drawn.
class ImageCells {
 public:
  /// An image with a longer side gets a texture of its own.
  static constexpr int max_shared_side = 512;

  explicit ImageCells(Atlas& atlas) : atlas_(&atlas) {}

  /// `number` is as in a `texture` slot, and not 0.
  const Cell& find(const Assets& assets, std::uint32_t number) {
    if (number >= entries_.size()) entries_.resize(number + 1);
    Entry& entry = entries_[number];
    if (entry.generation != atlas_->generation())
      entry = {place(assets.texture(number).pages()[0], number), atlas_->generation()};
    return entry.cell;
  }

 private:
  struct Entry {
    Cell cell;
    std::uint32_t generation = 0;
  };

  Cell place(const Image& image, std::uint32_t number);

  Atlas* atlas_;
  std::vector<Entry> entries_;
};

}  // namespace phame
