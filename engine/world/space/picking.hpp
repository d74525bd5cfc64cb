#pragma once

#include <functional>
#include <unordered_map>

#include "world/nodes/node_store.hpp"
#include "world/space/placement.hpp"

namespace phame {

class Cameras;
class Space;

struct MenuPick {
  ScreenFrame around;
  NodeId hit;
};
/// What picks at one point have found in the outermost rows, columns and widgets. It holds until one of those changes.
using PickMemo = std::unordered_map<NodeId, MenuPick>;

/// The topmost visible and touchable node under a point of the screen, else the stage. Cameras and nodes without a
/// size are found only through their children, and a tilemap only where it draws, unless it `listens`.
[[nodiscard]] NodeId pick_node(const Space& space, const Cameras& cameras, Vec2 screen_point,
                               const std::function<bool(NodeId)>& listens = {}, PickMemo* memo = nullptr);
/// The same among one node and all within it, else 0. `around` is the space that it is in.
[[nodiscard]] NodeId pick_within(const Space& space, const Cameras& cameras, Vec2 screen_point, NodeId node,
                                 const ScreenFrame& around, PickMemo& memo);

/// Where on the screen the middle of a node's box is, or that of its children if it has no size.
[[nodiscard]] Vec2 screen_centre(const Space& space, const Cameras& cameras, NodeId node);

}  // namespace phame
