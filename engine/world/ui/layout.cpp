#include "world/ui/layout.hpp"

#include <algorithm>
#include <utility>

#include "world/space/picking.hpp"
#include "world/ui/widget_shapes.hpp"
#include "world/world.hpp"

namespace phame {

std::vector<Placing> arrange(Space& space, NodeId layout) {
  const NodeStore& nodes = space.nodes();
  const Slot* look = nodes.look(layout);
  const int along = main_axis(nodes.kind(layout));
  const int across = 1 - along;
  const auto align = static_cast<CrossAlign>(look[look_offset(NodeKind::row, "align")].integer());
  const double share = align == CrossAlign::center ? 0.5 : align == CrossAlign::end ? 1 : 0;

  Box inner = inner_box(space, layout).moved(space.box(layout).min);
  double next = inner.min[along];
  if (nodes.kind(layout) == NodeKind::scroll_panel) {
    inner.max.x -= scroll_bar_width;
    next -= std::clamp(look[scroll_at].number, 0.0, max_scroll(space, layout));
  }

  std::vector<Placing> all;
  for (const NodeId child : nodes.children(layout)) {
    if (!is_in_flow(nodes, child)) continue;
    const bool stretches = align == CrossAlign::stretch && can_stretch(nodes.kind(child));
    if (stretches) space.ui_sizes().stretch(child, across, std::max(inner.size()[across], 0.0));
    const Box room = stretches ? space.box(child) : room_of(space, child);
    Vec2 corner{0, 0};
    corner[along] = next;
    corner[across] = inner.min[across] + (inner.size()[across] - room.size()[across]) * share;
    all.push_back({child, corner - room.min});
    next += room.size()[along] + look[look_offset(NodeKind::row, "gap")].number;
  }
  return all;
}

Vec2 screen_centre_once_laid_out(World& world, NodeId node) {
  NodeStore& nodes = world.nodes;
  if (!world.ui.is_used()) return screen_centre(world.space, world.cameras, node);
  std::vector<NodeId> path;
  for (NodeId above = node; above != 0; above = nodes.parent(above)) path.insert(path.begin(), above);

  const auto exchange_position = [&nodes](Placing& placing) {
    std::swap(nodes.column(Column::x)[placing.node].number, placing.position.x);
    std::swap(nodes.column(Column::y)[placing.node].number, placing.position.y);
  };
  constexpr std::uint64_t work_of_a_placing = 200;
  const UiSizes sizes = world.space.ui_sizes();
  std::vector<Placing> moved;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (!is_layout(nodes.kind(path[i - 1]))) continue;
    world.spent.add_work(nodes.child_count(path[i - 1]) * work_of_a_placing);
    for (const Placing& placing : arrange(world.space, path[i - 1])) {
      if (placing.node == path[i]) exchange_position(moved.emplace_back(placing));
    }
  }
  const Vec2 centre = screen_centre(world.space, world.cameras, node);
  std::ranges::for_each(moved, exchange_position);
  world.space.ui_sizes() = sizes;
  return centre;
}

}  // namespace phame
