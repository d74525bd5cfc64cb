#pragma once

#include "base/sources.hpp"
#include "world/nodes/node_store.hpp"

namespace phame {

struct World;

/// Where a pointer event at a point of the screen starts: a 2D or 3D node, else the stage.
NodeId pointer_target(World& world, Vec2 point);
/// Where `click: node` aims.
Vec2 centre_on_screen(World& world, NodeId node);

/// A simulated click on a node, which the next tick is to see.
struct AimedClick {
  NodeId node;
  /// Its id may be another's by then.
  std::uint64_t serial;
  Vec2 point;
  SourceLocation at;
};
/// Throws a `RunError` for one that is about to land on neither its node nor a descendant.
void check_aimed_clicks(World& world);

}  // namespace phame
