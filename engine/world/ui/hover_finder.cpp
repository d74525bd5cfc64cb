#include "world/ui/hover_finder.hpp"

#include <algorithm>
#include <utility>

#include "world/world.hpp"

namespace phame {

void HoverFinder::clear() {
  holders_.clear();
  is_stale_ = true;
}

void HoverFinder::add_root(const NodeStore& nodes, NodeId root) {
  if (holders_.empty() || holders_.back().node != nodes.parent(root)) holders_.push_back({nodes.parent(root)});
  holders_.back().roots.push_back(root);
}

NodeId HoverFinder::find(const World& world, bool was_on_one) {
  const Cameras& cameras = world.cameras;
  const bool has_moved = std::exchange(pointer_, world.input.pointer()) != world.input.pointer();
  const bool is_stale = std::exchange(is_stale_, false) || has_moved;
  if (is_stale) memo_.clear();
  bool may_be_on_one = was_on_one;
  for (Holder& holder : holders_) {
    const ScreenFrame frame = cameras.children_frame(holder.node, cameras.screen_frame(holder.node));
    if (is_stale || frame != holder.frame) {
      holder.frame = frame;
      holder.is_pointed_at = std::ranges::any_of(holder.roots, [&](NodeId root) {
        return world.ui.control_at(pick_within(world.space, cameras, pointer_, root, frame, memo_)) != 0;
      });
    }
    may_be_on_one = may_be_on_one || holder.is_pointed_at;
  }
  if (!may_be_on_one) return 0;
  return world.ui.control_at(pick_node(world.space, cameras, pointer_, {}, &memo_));
}

}  // namespace phame
