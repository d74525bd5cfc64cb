#include "assets/asset_tally.hpp"

#include "assets/maps/map_asset.hpp"
#include "assets/models/model.hpp"

namespace phame {
namespace {

/// A frame, a glyph, or a kind of tile.
constexpr std::uint64_t bytes_per_entry = 100;

std::uint64_t memory_of(const std::vector<Image>& pages) {
  std::uint64_t bytes = 0;
  for (const Image& page : pages) bytes += page.pixels.size();
  return bytes;
}

std::uint64_t memory_of(const TextureAsset& texture) {
  std::uint64_t bytes = memory_of(texture.pages()) + texture.frames().size() * bytes_per_entry;
  for (const FrameTag& tag : texture.tags()) bytes += tag.frames.size() * sizeof(std::uint32_t);
  return bytes;
}

std::uint64_t memory_of(const Font& font) {
  const auto* bitmap = std::get_if<BitmapFont>(&font);
  if (bitmap == nullptr) return std::get<OutlineFont>(font).bytes.size();
  return memory_of(bitmap->pages) + (bitmap->glyphs.size() + bitmap->kerning.size()) * bytes_per_entry;
}

std::uint64_t memory_of(const std::shared_ptr<const Sound>& sound) {
  return sound ? sound->samples.size() * sizeof(float) + sound->file.size() + memory_of(sound->for_looping) : 0;
}

std::uint64_t memory_of(const ModelAsset& asset) { return asset.model->bytes; }

std::uint64_t memory_of(const std::shared_ptr<const MapAsset>& map) {
  std::uint64_t bytes = map->kinds.size() * bytes_per_entry;
  for (const TileLayer& layer : map->layers) bytes += layer.tiles.own_bytes();
  return bytes;
}

}  // namespace

std::uint64_t AssetTally::bytes(const Assets& assets) {
  const auto add_new = [this](const auto& all, std::size_t& counted) {
    for (; counted < all.size(); ++counted) bytes_ += memory_of(all[counted]);
  };
  add_new(assets.textures, textures_);
  add_new(assets.fonts, fonts_);
  add_new(assets.sounds, sounds_);
  add_new(assets.models, models_);
  add_new(assets.maps, maps_);
  return bytes_;
}

}  // namespace phame
