#include "world/ui/navigation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "world/ui/ui_looks.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

/// Something that can take the focus.
struct Spot {
  NodeId node;
  /// On the screen.
  Box box;
  /// The nearest scroll panel around it, or 0.
  NodeId panel;
  /// It is not scrolled out of sight.
  bool is_seen;
};

class SpotFinder {
 public:
  explicit SpotFinder(const World& world) : world_(world) {}

  std::vector<Spot> within(NodeId top) {
    constexpr double far = std::numeric_limits<double>::max();
    visit_children(top, world_.cameras.screen_frame(top), 0, {Vec2(-far), Vec2(far)});
    return spots_;
  }

 private:
  void visit_children(NodeId parent, const ScreenFrame& own, NodeId panel, const Box& window) {
    const NodeStore& nodes = world_.nodes;
    const ScreenFrame around = world_.cameras.children_frame(parent, own);
    for (const NodeId node : nodes.children(parent)) {
      const NodeKind kind = nodes.kind(node);
      if (node == 0 || (!is_ui(kind) && !nodes.has_children(node)) || holds_3d(kind)) continue;
      if (!nodes.look(node)[look_offset("visible")].flag() || kind == NodeKind::render_texture) continue;
      const ScreenFrame frame = around.child(read_pose(nodes, node), nodes.look(node), world_.space.size(node));
      const Spot spot{node, frame.to_screen.apply(frame.box), panel, frame.to_screen.apply(frame.box).overlaps(window)};
      if (is_widget(kind) && world_.ui.works(node)) spots_.push_back(spot);
      if (kind != NodeKind::scroll_panel) {
        visit_children(node, frame, panel, window);
        continue;
      }
      // A panel of text is a stop itself, since nothing else would scroll it.
      const std::size_t before = spots_.size();
      visit_children(node, frame, node, {greatest(window.min, spot.box.min), least(window.max, spot.box.max)});
      const bool is_stop = spots_.size() == before && max_scroll(world_.space, node) > 0 && world_.ui.works(node);
      if (is_stop || node == world_.ui.focus()) spots_.insert(spots_.begin() + static_cast<int>(before), spot);
    }
  }

  const World& world_;
  std::vector<Spot> spots_;
};

/// The first with the least cost. One that costs infinity does not count.
template <typename Cost>
NodeId cheapest(const std::vector<Spot>& spots, Cost cost) {
  NodeId best = 0;
  double lowest = std::numeric_limits<double>::infinity();
  for (const Spot& spot : spots) {
    if (const double own = cost(spot); own < lowest) {
      lowest = own;
      best = spot.node;
    }
  }
  return best;
}

}  // namespace

NodeId next_in_order(const World& world, NodeId from, bool forwards) {
  std::vector<Spot> spots = SpotFinder(world).within(world.stage);
  if (spots.empty()) return 0;
  if (!forwards) std::ranges::reverse(spots);
  const auto here = std::ranges::find(spots, from, &Spot::node);
  return here == spots.end() || here + 1 == spots.end() ? spots.front().node : here[1].node;
}

NodeId next_in_direction(const World& world, NodeId from, int axis, bool forwards) {
  const std::vector<Spot> spots = SpotFinder(world).within(world.stage);
  const auto here = std::ranges::find(spots, from, &Spot::node);
  if (here == spots.end()) return 0;
  constexpr double never = std::numeric_limits<double>::infinity();
  const Box& own = here->box;
  const int across = 1 - axis;
  const auto gap_across = [&](const Box& box) {
    return std::max(box.min[across] - own.max[across], own.min[across] - box.max[across]);
  };
  // Of those that are as near, the one that is most in line.
  const auto off_centre = [&](const Box& box) { return std::abs(box.centre()[across] - own.centre()[across]) / 1000; };
  const auto gap_ahead = [&](const Box& box) {
    return forwards ? box.min[axis] - own.max[axis] : own.min[axis] - box.max[axis];
  };
  const auto distance = [&](const Spot& spot) {
    const double ahead = gap_ahead(spot.box);
    const bool is_beyond = ahead > -std::min(own.size()[axis], spot.box.size()[axis]) / 2;
    if (spot.node == from || !is_beyond) return never;
    return std::max(ahead, 0.0) + 3 * std::max(gap_across(spot.box), 0.0) + off_centre(spot.box);
  };

  // A list is gone through to its end before the focus leaves it.
  NodeId next = cheapest(spots, [&](const Spot& spot) {
    return here->panel != 0 && spot.panel == here->panel && axis == 1 ? distance(spot) : never;
  });
  if (next == 0) {
    next = cheapest(spots, [&](const Spot& spot) { return spot.is_seen ? distance(spot) : never; });
  }
  if (next != 0) return next;
  return cheapest(spots, [&](const Spot& spot) {
    const bool is_in_line = gap_across(spot.box) < 0 && (spot.is_seen || spot.panel == here->panel);
    return spot.node != from && is_in_line ? gap_ahead(spot.box) + off_centre(spot.box) : never;
  });
}

NodeId menu_of(const NodeStore& nodes, NodeId node) {
  NodeId menu = 0;
  for (NodeId above = nodes.parent(node); above != 0; above = nodes.parent(above)) {
    if (is_layout(nodes.kind(above))) menu = above;
  }
  return menu;
}

NodeId neighbour_in_menu(const World& world, NodeId gone) {
  const NodeStore& nodes = world.nodes;
  const NodeId menu = menu_of(nodes, gone);
  // A page of a menu that is put away keeps its own focus, and the game says what has it meanwhile.
  NodeId holder = nodes.parent(gone);
  while (holder != 0 && !nodes.on_stage(holder)) holder = nodes.parent(holder);
  if (!world.ui.works(menu) || !world.ui.works(holder)) return 0;
  const ScreenFrame frame = world.cameras.screen_frame(gone);
  const Vec2 centre = frame.to_screen.apply(frame.box.centre());
  std::vector<Spot> spots = SpotFinder(world).within(menu);
  // Of two that are as near, the later takes its place.
  std::ranges::reverse(spots);
  return cheapest(spots, [centre](const Spot& spot) {
    const Vec2 apart = spot.box.centre() - centre;
    return std::abs(apart.x) + std::abs(apart.y);
  });
}

}  // namespace phame
