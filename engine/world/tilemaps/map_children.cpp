#include "world/tilemaps/map_children.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "compile/program/map_spawns.hpp"
#include "world/nodes/properties.hpp"
#include "world/nodes/tree.hpp"
#include "world/space/placement.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

const MapObjects& objects_of(const World& world, std::uint32_t map) {
  const auto found = world.scene->map_objects.find(map);
  if (found != world.scene->map_objects.end()) return *found->second;
  throw RunError(ErrorKind::bad_operand,
                 fmt::format("the map '{}' belongs to another scene", world.program.asset_name(Type::tiled_map, map)),
                 "name it under this scene's assets too");
}

Slot point_list(World& world, const std::vector<Vec2>& points, Vec2 corner) {
  const Slot list = world.heap.make_list(2 * points.size());
  std::vector<Slot>& items = world.heap.list(list).items;
  for (const Vec2 point : points) items.insert(items.end(), {{corner.x + point.x}, {corner.y + point.y}});
  return list;
}

std::vector<Slot> slots_of(World& world, NodeId map, const GivenValue& given) {
  if (const auto* constant = std::get_if<std::vector<Slot>>(&given.value)) return *constant;
  if (const auto* link = std::get_if<ObjectLink>(&given.value)) {
    return {node_slot(world.tilemaps.on_stage(world.tilemaps.population(map).nodes[link->spawn]))};
  }
  if (const auto* points = std::get_if<std::vector<Vec2>>(&given.value)) {
    return {point_list(world, *points, world.space.box(map).min)};
  }
  const std::span<const Slot> value = world.interpreter.call(std::get<FunctionId>(given.value), map);
  return {value.begin(), value.end()};
}

void store_position(World& world, NodeId node, int axis, double value) {
  store_slot(world, node, Bank::column, static_cast<std::uint32_t>(Column::x) + axis, {value});
}

}  // namespace

std::vector<NodeId> MapChildren::create(NodeId map) {
  Tilemaps& tilemaps = world_.tilemaps;
  if (!tilemaps.has_source(map) || tilemaps.population(map).is_current) return {};
  Tilemaps::Population& population = tilemaps.population(map);
  for (const Tilemaps::Spawned earlier : std::exchange(population.nodes, {})) {
    if (const NodeId node = tilemaps.on_stage(earlier)) remove_node(world_, node);
  }
  population.is_current = true;
  population.objects = nullptr;
  if (const std::uint32_t number = world_.nodes.look(map)[map_at].integer()) {
    population.objects = &objects_of(world_, number);
    for (const MapObjects::Placed& placed : population.objects->spawns) {
      add({map, &placed.spawn, placed.corner, placed.size});
    }
  } else {
    create_for_rows(map);
  }
  std::vector<NodeId> made;
  made.reserve(population.nodes.size());
  for (const Tilemaps::Spawned spawned : population.nodes) made.push_back(spawned.node);
  return made;
}

void MapChildren::create_for_rows(NodeId map) {
  const Legend* legend = world_.class_of(map).legend.get();
  if (legend == nullptr || std::ranges::none_of(legend->spawns, &MapSpawn::class_id)) return;
  const MapAsset& asset = world_.tilemaps.of(map).asset();
  world_.nodes.effort().add(std::uint64_t{1} * asset.layout.cells.x * asset.layout.cells.y);
  for (int y = 0; y < asset.layout.cells.y; ++y) {
    for (int x = 0; x < asset.layout.cells.x; ++x) {
      const MapSpawn& spawn = legend->spawns[asset.layers[0].tiles.at({x, y})];
      if (spawn.class_id != 0) add({map, &spawn, asset.layout.corner_of({x, y}), asset.layout.tile_size});
    }
  }
}

NodeId MapChildren::add(const Waiting& waiting) {
  NodeId node = 0;
  blame(waiting.spawn->at, [&] { node = world_.construction.create(waiting.spawn->class_id, waiting.map); });
  waiting_.emplace(node, waiting);
  world_.tilemaps.population(waiting.map).nodes.push_back({node, world_.nodes.record(node).serial});
  return node;
}

void MapChildren::give_values(NodeId node) {
  Waiting& waiting = waiting_.at(node);
  waiting.corner += world_.space.box(waiting.map).min;
  const Waiting copy = waiting;
  blame(copy.spawn->at, [&] {
    for (int axis = 0; axis < 2; ++axis) store_position(world_, node, axis, copy.corner[axis]);
    for (const GivenValue& given : copy.spawn->values) {
      const std::vector<Slot> slots = slots_of(world_, copy.map, given);
      for (std::uint32_t i = 0; i < given.place.width; ++i) {
        store_slot(world_, node, given.place.bank, given.place.offset + i, slots[i]);
      }
    }
  });
}

void MapChildren::place(NodeId node) {
  const Waiting waiting = waiting_.extract(node).mapped();
  const NodeStore& nodes = world_.nodes;
  const NodeKind kind = nodes.kind(node);
  const bool takes_size = kind == NodeKind::quad || kind == NodeKind::tiled_image || kind == NodeKind::circle ||
                          (kind == NodeKind::group && !nodes.has_children(node));
  const Vec2 own_size = kind == NodeKind::tiled_image ? Vec2{0, 0} : world_.space.size(node);
  for (int axis = 0; axis < 2; ++axis) {
    const std::uint32_t offset = look_offset("size") + axis;
    if (takes_size && own_size[axis] == 0 && waiting.size[axis] > 0 && nodes.look(node)[offset].is(Tag::unset)) {
      store_slot(world_, node, Bank::look, offset, {waiting.size[axis]});
    }
  }
  const Pose pose = read_pose(nodes, node);
  const Box box = world_.space.box(node);
  const Vec2 top_left = least(box.min * pose.scale, box.max * pose.scale);
  const Vec2 across = direction(pose.rotation);
  const Vec2 position = waiting.corner - Affine{across, {-across.y, across.x}}.apply(top_left);
  for (int axis = 0; axis < 2; ++axis) {
    // Else it was given a position of its own.
    if (pose.position[axis] == waiting.corner[axis]) store_position(world_, node, axis, position[axis]);
  }
}

void MapChildren::note_store(NodeId map, std::uint32_t offset, Slot value, bool assigned) {
  if (offset != map_at && offset != rows_at) return;
  const NodeStore::Record& record = world_.nodes.record(map);
  if (record.awaits_initialising || record.initialising) return world_.tilemaps.reset(map);
  const Slot old = world_.nodes.look(map)[offset];
  const bool same =
      old.bits() == value.bits() || (offset == rows_at && world_.heap.text(old) == world_.heap.text(value));
  if (same && !assigned) return;
  world_.tilemaps.reset(map);
  rewritten_.push_back(map);
}

void MapChildren::refill() {
  for (const NodeId map : std::exchange(rewritten_, {})) {
    for (const NodeId child : create(map)) world_.construction.initialise(child);
  }
}

}  // namespace phame
