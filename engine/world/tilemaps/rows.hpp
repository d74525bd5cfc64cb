#pragma once

#include <memory>
#include <string_view>

#include "assets/maps/map_asset.hpp"

namespace phame {

struct Legend;

/// One layer, with a cell for each character and as wide as the longest line. `legend` may be null.
std::shared_ptr<const MapAsset> map_from_rows(std::string_view rows, std::shared_ptr<const Legend> legend,
                                              Vec2 tile_size);

}  // namespace phame
