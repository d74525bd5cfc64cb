#pragma once

#include <map>
#include <optional>
#include <span>

#include "gl/texture.hpp"
#include "render/atlas.hpp"
#include "render/draw_list.hpp"

namespace phame {

/// The textures that a draw list refers to: its table, the atlas, and the images that are not in it.
class FrameTextures {
 public:
  static constexpr int sheet_unit = 0;
  static constexpr int table_unit = 1;

  void write_table(std::span<const Texel> table);
  void update_atlas(const Atlas& atlas);
  /// Returns its size. An image is uploaded when it is first drawn.
  Pixels bind_sheet(std::uint32_t sheet, const ImageAssets& images);

 private:
  std::optional<Texture> table_;
  std::optional<Texture> atlas_;
  std::map<std::uint32_t, Texture> images_;
};

}  // namespace phame
