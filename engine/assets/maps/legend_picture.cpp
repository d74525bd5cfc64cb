#include "assets/maps/legend_picture.hpp"

#include <algorithm>
#include <glm/vec2.hpp>

namespace phame {
namespace {

bool is_plain(const TextureAsset& texture) { return texture.frames().size() == 1 && texture.frames()[0].name.empty(); }

/// A picture that is smaller than a tile is one tile.
glm::ivec2 cut_size(const TextureFrame& whole, Vec2 tile_size) {
  return {static_cast<int>(std::clamp<double>(tile_size.x, 1, whole.width)),
          static_cast<int>(std::clamp<double>(tile_size.y, 1, whole.height))};
}

}  // namespace

std::uint32_t legend_frame_count(const TextureAsset& texture, Vec2 tile_size) {
  if (!is_plain(texture)) return static_cast<std::uint32_t>(texture.frames().size());
  const TextureFrame& whole = texture.frames()[0];
  const glm::ivec2 cut = cut_size(whole, tile_size);
  return (whole.width / cut.x) * (whole.height / cut.y);
}

std::optional<TilePicture> legend_picture(const LegendArt& art, const TextureAsset& texture, std::uint32_t number,
                                          Vec2 tile_size) {
  const auto* name = std::get_if<std::string>(&art.frame);
  const std::optional<std::uint32_t> index =
      name != nullptr ? texture.find_frame(*name) : std::get<std::uint32_t>(art.frame);
  if (!index || *index >= legend_frame_count(texture, tile_size)) return std::nullopt;
  if (!is_plain(texture)) {
    const TextureFrame& frame = texture.frames()[*index];
    return TilePicture{number, *index, {0, 0, frame.width, frame.height}};
  }
  const glm::ivec2 cut = cut_size(texture.frames()[0], tile_size);
  const int columns = texture.frames()[0].width / cut.x;
  const int place = static_cast<int>(*index);
  return TilePicture{number, 0, {place % columns * cut.x, place / columns * cut.y, cut.x, cut.y}};
}

Vec2 default_tile_size(const TextureAsset* texture) {
  if (texture == nullptr || is_plain(*texture)) return {16, 16};
  return {texture->frames()[0].width, texture->frames()[0].height};
}

}  // namespace phame
