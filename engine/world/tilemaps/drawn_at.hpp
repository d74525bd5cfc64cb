#pragma once

#include "world/tilemaps/tilemaps.hpp"

namespace phame {

/// Whether a map shows a tile, picture or object of its own at a point, which is measured from its top left. A tile
/// counts for its cell. Layers with parallax are scenery, and do not count.
bool draws_at(const Tilemaps& tilemaps, NodeId node, Vec2 point);

}  // namespace phame
