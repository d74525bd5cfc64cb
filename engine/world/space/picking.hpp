#pragma once

#include <functional>

#include "world/nodes/node_store.hpp"

namespace phame {

class Cameras;
class Space;

/// The topmost visible and touchable node under a point of the screen, else the stage. Cameras and nodes without a
/// size are found only through their children, and a tilemap only where it draws, unless it `listens`.
[[nodiscard]] NodeId pick_node(const Space& space, const Cameras& cameras, Vec2 screen_point,
                               const std::function<bool(NodeId)>& listens = {});

/// Where on the screen the middle of a node's box is, or that of its children if it has no size.
[[nodiscard]] Vec2 screen_centre(const Space& space, const Cameras& cameras, NodeId node);

}  // namespace phame
