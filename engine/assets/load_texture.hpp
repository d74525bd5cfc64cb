#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "assets/texture_asset.hpp"

namespace phame {

struct LoadedTexture {
  TextureAsset texture;
  /// Every file that it was made from.
  std::vector<std::filesystem::path> files;
  /// Empty on success, else a whole message: "cannot use 'art/ships.xml': line 3: the frame 'a' has no 'width'".
  std::string problem;
};

/// A PNG, a JPEG, or an atlas with its images: Sparrow XML, TexturePacker JSON (hash, array, several pages) or
/// Aseprite JSON. The kind follows from the contents. Pixels are premultiplied.
LoadedTexture load_texture(const std::filesystem::path& path);

/// `{grid: walker.png, cell: [16, 16], rows: [idle, walk], margin: 1, spacing: 2}`
struct TextureGrid {
  int cell_width = 0;
  int cell_height = 0;
  /// Above and to the left of the first cell.
  int margin = 0;
  /// Between cells.
  int spacing = 0;
  /// The names of the first rows. Each is a tag, less the empty cells at its end, and its frames are called `walk_0`,
  /// `walk_1` and so on. Other frames are called by their index.
  std::vector<std::string> rows = {};
};

/// An image cut into cells. What is left over at the right and the bottom is ignored.
LoadedTexture load_texture(const std::filesystem::path& path, const TextureGrid& grid);

}  // namespace phame
