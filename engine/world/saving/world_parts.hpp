#pragma once

#include "world/nodes/node_store.hpp"
#include "world/saving/archive.hpp"

// The state that lies outside properties, vars and coroutines. A new part of the world that has any is called from
// here.

namespace phame {

struct World;

/// When it is read, all nodes are there, with their values.
void describe_world(World& world, Archive& archive);
/// When it is read, all nodes have their properties. It must also make do with an archive that holds nothing.
void describe_node(World& world, NodeId node, Archive& archive);

}  // namespace phame
