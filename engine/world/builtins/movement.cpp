#include "world/builtins/builtins.hpp"
#include "world/interpreter/failures.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

std::optional<std::size_t> layer_argument(const Call& call, std::size_t slot) {
  return layer_named(call.world.tilemaps.of(existing_node(call.arguments[0])),
                     call.world.heap.text(call.arguments[slot]));
}

}  // namespace

void builtin::move(const Call& call) {
  const Sides stopped =
      call.world.platforms.move(existing_node(call.arguments[0]), existing_node(call.arguments[1]),
                                read_vec2(call.arguments + 2), layer_argument(call, 4), call.arguments[5].flag());
  std::ranges::transform(std::array{stopped.left, stopped.right, stopped.top, stopped.bottom}, call.result, Slot::of);
}

void builtin::on_ground(const Call& call) {
  call.give(call.world.platforms.on_ground(existing_node(call.arguments[0]), existing_node(call.arguments[1]),
                                           layer_argument(call, 2)));
}

void builtin::find_path(const Call& call) {
  World& world = call.world;
  const NodeId node = existing_node(call.arguments[0]);
  const LiveMap& map = world.tilemaps.of(node);
  const MapLayout& layout = map.layout();
  const Vec2 top_left = world.space.box(node).min;
  const std::span<const MapCell> backwards =
      world.path_finder.find(map, {.from = layout.cell_at(read_vec2(call.arguments + 1) - top_left),
                                   .to = layout.cell_at(read_vec2(call.arguments + 3) - top_left),
                                   .diagonal = call.arguments[6].flag(),
                                   .layer = layer_argument(call, 5)});
  world.spent.add_work(world.path_finder.cells_read());
  if (backwards.empty()) return call.give(Slot{});
  call.give(world.heap.make_list(2 * backwards.size()));
  std::vector<Slot>& items = world.heap.list(*call.result).items;
  for (std::size_t i = backwards.size(); i-- > 0;) {
    const Vec2 centre = top_left + layout.centre_of(backwards[i]);
    items.push_back({centre.x});
    items.push_back({centre.y});
  }
}

}  // namespace phame
