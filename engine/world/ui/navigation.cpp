#include "world/ui/navigation.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "world/ui/spots.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

NodeId spot_after(const std::vector<Spot>& spots, NodeId from) {
  if (spots.empty()) return 0;
  const auto here = std::ranges::find(spots, from, &Spot::node);
  return here == spots.end() || here + 1 == spots.end() ? spots.front().node : here[1].node;
}

}  // namespace

NodeId next_in_order(const World& world, NodeId from, bool forwards) {
  std::vector<Spot> spots = find_spots(world, surface_of(world, from), from);
  if (!forwards) std::ranges::reverse(spots);
  return spot_after(spots, from);
}

NodeId successor_in_menu(const World& world, NodeId node) {
  const NodeId menu = menu_of(world.nodes, node);
  if (!world.ui.works(menu) || !world.ui.works(world.nodes.parent(node))) return 0;
  const NodeId next = spot_after(find_spots(world, menu, node), node);
  return next != node ? next : 0;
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
  std::vector<Spot> spots = find_spots(world, menu);
  // Of two that are as near, the later takes its place.
  std::ranges::reverse(spots);
  return cheapest(spots, [centre](const Spot& spot) {
    const Vec2 apart = spot.box.centre() - centre;
    return std::abs(apart.x) + std::abs(apart.y);
  });
}

}  // namespace phame
