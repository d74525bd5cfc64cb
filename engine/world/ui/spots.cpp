#include "world/ui/spots.hpp"

#include <utility>

#include "world/ui/ui_looks.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

struct SpotFinder {
  const World& world;
  NodeId also;
  Affine turn;
  std::vector<Spot> spots = {};

  void visit_children(NodeId parent, const ScreenFrame& own, NodeId panel, const Box& window) {
    const NodeStore& nodes = world.nodes;
    const ScreenFrame around = world.cameras.children_frame(parent, own);
    for (const NodeId node : nodes.children(parent)) {
      const NodeKind kind = nodes.kind(node);
      if (node == 0 || (!is_ui(kind) && !nodes.has_children(node)) || holds_3d(kind)) continue;
      if ((!nodes.look(node)[look_offset("visible")].flag() && node != also) || kind == NodeKind::render_texture)
        continue;
      const ScreenFrame frame = around.child(read_pose(nodes, node), nodes.look(node), world.space.size(node));
      const Box box = (turn * frame.to_screen).apply(frame.box);
      const Spot spot{node, box, panel, box.overlaps(window)};
      if (node == also || (is_widget(kind) && world.ui.works(node))) spots.push_back(spot);
      if (kind != NodeKind::scroll_panel) {
        visit_children(node, frame, panel, window);
        continue;
      }
      // A panel of text is a stop itself, since nothing else would scroll it.
      const std::size_t before = spots.size();
      visit_children(node, frame, node, {greatest(window.min, box.min), least(window.max, box.max)});
      const bool is_stop = spots.size() == before && max_scroll(world.space, node) > 0 && world.ui.works(node);
      if (is_stop && node != also) spots.push_back(spot);
    }
  }
};

}  // namespace

std::vector<Spot> find_spots(const World& world, NodeId top, NodeId also, const Affine& turn) {
  constexpr double far = std::numeric_limits<double>::max();
  SpotFinder finder{world, also, turn};
  finder.visit_children(top, world.cameras.screen_frame(top), 0, {Vec2(-far), Vec2(far)});
  return std::move(finder.spots);
}

NodeId surface_of(const World& world, NodeId node) {
  while (node != 0 && world.nodes.kind(node) != NodeKind::render_texture) node = world.nodes.parent(node);
  return node != 0 ? node : world.stage;
}

}  // namespace phame
