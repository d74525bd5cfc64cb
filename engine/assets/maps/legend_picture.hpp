#pragma once

#include <optional>

#include "assets/maps/map_art.hpp"
#include "assets/texture_asset.hpp"

namespace phame {

/// How many frames a legend can choose from. A plain picture is cut into tiles, row by row.
std::uint32_t legend_frame_count(const TextureAsset& texture, Vec2 tile_size);

/// The picture for a character that has a frame, if the texture has that frame. `number` is the texture's.
std::optional<TilePicture> legend_picture(const LegendArt& art, const TextureAsset& texture, std::uint32_t number,
                                          Vec2 tile_size);

/// The size of the tiles of a map that states none. `texture` may be null.
Vec2 default_tile_size(const TextureAsset* texture);

}  // namespace phame
