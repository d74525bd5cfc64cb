#pragma once

#include <vector>

#include "world/nodes/node_store.hpp"

namespace phame {

class Space;
struct World;

struct Placing {
  NodeId node;
  Vec2 position;
};

/// Where the children of a row or column belong, given its own size. It stretches those that it should.
std::vector<Placing> arrange(Space& space, NodeId layout);

/// Where on the screen the middle of a node will be after phase 6, if nothing else changes. It changes nothing.
Vec2 screen_centre_once_laid_out(World& world, NodeId node);

}  // namespace phame
