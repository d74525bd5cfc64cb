#include "world/ui/ui_sizes.hpp"

#include <algorithm>
#include <utility>

#include "world/space/placement.hpp"
#include "world/space/space.hpp"
#include "world/ui/widget_shapes.hpp"

namespace phame {

bool is_in_flow(const NodeStore& nodes, NodeId child) {
  if (child == 0 || nodes.kind(child) == NodeKind::render_texture) return false;
  const Slot* look = nodes.look(child);
  return look[look_offset("visible")].flag() && look[look_offset("anchor")].is(Tag::unset);
}

Box room_of(const Space& space, NodeId child) {
  if (space.hitbox_follows_children(child)) return space.local_hitbox(child);
  const Slot* look = space.nodes().look(child);
  const Slot* given = look + look_offset("size");
  const bool is_measured = can_stretch(space.nodes().kind(child)) && !wholly_given(given);
  const Box box =
      is_measured ? local_box(look, given_or(given, space.ui_sizes().needed(space, child))) : space.box(child);
  return Box::between(box.min, box.max);
}

double max_scroll(const Space& space, NodeId panel) {
  const double hidden = space.ui_sizes().contents(space, panel).y - space.size(panel).y;
  return hidden > 0 ? hidden : 0;
}

Vec2 UiSizes::contents(const Space& space, NodeId layout) const {
  if (const auto found = measured_.find(layout); found != measured_.end()) return found->second;
  const NodeStore& nodes = space.nodes();
  const int along = main_axis(nodes.kind(layout));
  const double gap = nodes.look(layout)[look_offset(NodeKind::row, "gap")].number;
  Vec2 total{0, 0};
  const std::span<const NodeId> children = nodes.children(layout, 2 * Effort::placing);
  ++depth_;
  bool is_first = true;
  for (const NodeId child : children) {
    if (!is_in_flow(nodes, child)) continue;
    const Vec2 size = room_of(space, child).size();
    total[along] += (std::exchange(is_first, false) ? 0 : gap) + size[along];
    total[1 - along] = std::max(total[1 - along], size[1 - along]);
  }
  total += skin_of(nodes, layout).padding * 2.0;
  if (--depth_ > 0) {
    measured_[layout] = total;
  } else if (!measured_.empty()) {
    measured_.clear();
  }
  return total;
}

Vec2 UiSizes::needed(const Space& space, NodeId node) const {
  constexpr double tallest_panel = 240;
  const NodeKind kind = space.nodes().kind(node);
  if (kind == NodeKind::text) return space.text_layout(node).size;
  if (is_widget(kind)) return widget_size(space, node);
  const Vec2 size = contents(space, node);
  return kind == NodeKind::scroll_panel ? Vec2{size.x + scroll_bar_width, std::min(size.y, tallest_panel)} : size;
}

Vec2 UiSizes::stretched(const Space& space, NodeId node) const {
  Vec2 size = needed(space, node);
  if (const auto found = stretches_.find(node); found != stretches_.end())
    size[found->second.axis] = found->second.length;
  return size;
}

}  // namespace phame
