#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

#include "assets/font.hpp"
#include "assets/sound.hpp"
#include "assets/texture_asset.hpp"
#include "base/slot.hpp"

namespace phame {

struct Mesh;
struct MapAsset;
struct Model;

struct ModelAsset {
  std::shared_ptr<const Model> model;
  /// Each part's name, as a constant text.
  std::vector<Slot> part_names;
};

/// All that a game has loaded. It only grows, so references into it stay good. A slot holds an asset's number, which
/// is its index + 1, and 0 for none.
struct Assets {
  std::deque<TextureAsset> textures;
  std::deque<Font> fonts;
  std::deque<std::shared_ptr<const Sound>> sounds;
  std::deque<ModelAsset> models;
  /// The geometries that are written as constants.
  std::deque<std::shared_ptr<const Mesh>> meshes;
  std::deque<std::shared_ptr<const MapAsset>> maps;

  [[nodiscard]] const TextureAsset& texture(std::uint32_t number) const { return textures[number - 1]; }
  [[nodiscard]] const ModelAsset& model(std::uint32_t number) const { return models[number - 1]; }
  [[nodiscard]] const Font& font(std::uint32_t number) const { return fonts[number - 1]; }
  [[nodiscard]] const std::shared_ptr<const Sound>& sound(std::uint32_t number) const { return sounds[number - 1]; }
};

}  // namespace phame
