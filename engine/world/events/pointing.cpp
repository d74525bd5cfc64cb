#include "world/events/pointing.hpp"

#include <fmt/core.h>

#include <utility>

#include "world/solids/picking3d.hpp"
#include "world/space/picking.hpp"
#include "world/ui/layout.hpp"
#include "world/values/value_text.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

std::string called(const World& world, NodeId node) {
  if (node == world.stage) return "the stage";
  const std::string_view name = world.heap.text(world.nodes.look(node)[look_offset("name")]);
  return name.empty() ? "this " + world.class_of(node).name : fmt::format("'{}'", name);
}

std::string reason_for_miss(const World& world, NodeId node, NodeId hit) {
  for (NodeId above = node; above != 0 && above != world.stage; above = world.nodes.parent(above)) {
    const Slot* look = world.nodes.look(above);
    if (!look[look_offset("visible")].flag()) return called(world, above) + " is not visible";
    if (!look[look_offset("touchable")].flag()) return called(world, above) + " is not touchable";
  }
  return world.nodes.is_within(node, hit) ? "the pointer does not find it at its centre"
                                          : "'touchable: false' lets the pointer through what covers it";
}

}  // namespace

NodeId pointer_target(World& world, Vec2 point) {
  const NodeId flat =
      pick_node(world.space, world.cameras, point, [&world](NodeId map) { return world.events.hears_pointer(map); });
  const NodeId solid = world.nodes.kind(flat) == NodeKind::scene3d ? node_seen_at(world, flat, point) : 0;
  return solid != 0 ? solid : flat;
}

Vec2 centre_on_screen(World& world, NodeId node) {
  if (!is_3d(world.nodes.kind(node))) return screen_centre_once_laid_out(world, node);
  return screen_point_of(world, world.space3d.scene_of(node), world.space3d.bounds(node).centre());
}

void check_aimed_clicks(World& world) {
  for (const AimedClick& click : std::exchange(world.aimed_clicks, {})) {
    const bool is_there = world.nodes.on_stage(click.node) && world.nodes.record(click.node).serial == click.serial;
    const NodeId hit = pointer_target(world, click.point);
    if (is_there && world.nodes.is_within(hit, click.node)) continue;
    RunError error(
        ErrorKind::missed_click,
        fmt::format("this click misses its node, and lands on {} at [{}, {}] (on tick {})", called(world, hit),
                    number_text(click.point.x), number_text(click.point.y), world.clocks.tick),
        (is_there ? reason_for_miss(world, click.node, hit) : "the node has left the stage") +
            "; to click whatever is there, give a point");
    error.diagnostic.at = click.at;
    if (const SourceLocation declared = world.class_of(hit).at; hit != world.stage && declared.file != 0)
      error.diagnostic.notes.push_back({declared, "it lands on this"});
    throw RunError(std::move(error));
  }
}

}  // namespace phame
