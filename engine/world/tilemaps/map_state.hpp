#pragma once

#include "world/nodes/node_store.hpp"

namespace phame {

class Archive;
struct World;

/// For a stored state: the cells of a tilemap that the game has changed, and the children that the map has made.
void describe_map(World& world, NodeId node, Archive& archive);

}  // namespace phame
