#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "assets/texture_asset.hpp"
#include "base/progress.hpp"

// The images that go into an atlas. These throw TextureFault.
namespace phame {

struct SpriteFile {
  std::filesystem::path path;
  /// Its path from the folder that was given, without the extension.
  std::string name;
};

struct SpriteFiles {
  /// At least one, in the natural order of their names, which all differ.
  std::vector<SpriteFile> files;
  std::vector<std::filesystem::path> skipped;
};

/// `ignored` holds results of `file_identity`.
SpriteFiles find_sprites(const std::vector<std::filesystem::path>& inputs,
                         const std::set<std::filesystem::path>& ignored);

struct Sprites {
  /// Trimmed, with straight alpha. No two look the same.
  std::vector<Image> pictures;
  /// One a file, yet to be given a page and a region.
  std::vector<TextureFrame> frames;
  /// For each picture, the frames that show it.
  std::vector<std::vector<std::size_t>> users;
};

Sprites read_sprites(const std::vector<SpriteFile>& files, bool trim, Progress& progress);

}  // namespace phame
