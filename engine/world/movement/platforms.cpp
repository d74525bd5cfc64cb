#include "world/movement/platforms.hpp"

#include <utility>

#include "base/hasher.hpp"
#include "world/movement/map_body.hpp"
#include "world/nodes/properties.hpp"
#include "world/nodes/tree.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

/// A rider may hold platforms that have riders in turn. Those that are nested deeper are followed later in the tick.
constexpr int most_rounds = 8;

Solidity solidity_within(const NodeStore& nodes, NodeId node, NodeId map) {
  const Slot* look = nodes.look(node);
  const bool one_way = look[look_offset("one_way")].flag();
  if (!one_way && !look[look_offset("solid")].flag()) return Solidity::none;
  const NodeStore::Record& record = nodes.record(node);
  if (record.awaits_initialising || record.initialising || !nodes.on_stage(node)) return Solidity::none;
  if (!nodes.is_within(nodes.parent(node), map)) return Solidity::none;
  return one_way ? Solidity::one_way : Solidity::solid;
}

void watch_hitbox(NodeStore& nodes, const Space& space, NodeId node) {
  nodes.start_watching(node, watch::movement);
  if (!space.hitbox_follows_children(node)) return;
  for (const NodeId child : nodes.children(node, 1)) {
    if (child != 0) watch_hitbox(nodes, space, child);
  }
}

/// Lists a platform, the platforms that ride on it, those that ride on them, and so on.
void list_load(const Crowd& crowd, const Platform& lowest, std::vector<const Platform*>& load, const Effort& effort) {
  load = {&lowest};
  for (std::size_t i = 0; i < load.size(); ++i) {
    effort.add(crowd.platforms.size());
    for (const Platform& one : crowd.platforms) {
      if (!one.rides || !stands_on(one.box, load[i]->box)) continue;
      effort.add(load.size());
      if (std::ranges::find(load, &one) == load.end()) load.push_back(&one);
    }
  }
}

}  // namespace

Sides Platforms::move(NodeId map, NodeId node, Vec2 by, std::optional<std::size_t> layer, bool drops) {
  NodeStore& nodes = world_.nodes;
  if (nodes.is_within(map, node)) {
    throw RunError(ErrorKind::bad_operand, "a map cannot move itself, or a node that holds it");
  }
  const MapBody placed(world_.space, map, node);
  if (!is_finite(placed.box().moved(by))) {
    throw RunError(ErrorKind::not_finite, "a move, and the box that makes it, must be finite",
                   "look for a division by zero, or the root of a negative number");
  }

  Crowd& crowd = crowd_of(map);
  const std::uint64_t serial = nodes.record(node).serial;
  Platform* const itself = find_among(crowd.platforms, serial);
  load_.clear();
  if (itself != nullptr) {
    itself->rides = true;
    if (by.y < 0) list_load(crowd, *itself, load_, nodes.effort());
  }
  const auto others = platforms_met_by(world_.space, crowd, node, [this](const Platform& platform) {
    // What rides on a platform does not hold it down.
    world_.nodes.effort().add(load_.size());
    return std::ranges::find(load_, &platform) == load_.end();
  });
  const Terrain terrain{world_.tilemaps.of(map), world_.nodes.effort(), layer, std::ref(others)};
  Mover mover(terrain, placed.body(), room_.obstacles, drops);
  const Sides stopped = mover.move(by);

  auto rider = place_among(crowd.riders, serial);
  if (rider == crowd.riders.end() || rider->serial != serial) {
    rider = crowd.riders.insert(
        rider, {.node = node, .serial = serial, .box = placed.box(), .parent_origin = placed.parent_origin()});
  }
  rider->layer = layer;
  if (!crowd.platforms.empty()) nodes.start_watching(node, watch::movement);

  const Vec2 position = placed.position_for(mover.body().pivot);
  for (const int axis : {0, 1}) {
    if (position[axis] != nodes.get(static_cast<Column>(axis), node)) {
      write_slot(world_, node, Bank::column, axis, {position[axis]});
    }
  }
  follow_changed(true);
  return stopped;
}

bool Platforms::on_ground(NodeId map, NodeId node, std::optional<std::size_t> layer) {
  const MapBody placed(world_.space, map, node);
  if (!is_finite(placed.box())) return false;
  const auto others = platforms_met_by(world_.space, crowd_of(map), node, [](const Platform&) { return true; });
  const Terrain terrain{world_.tilemaps.of(map), world_.nodes.effort(), layer, std::ref(others)};
  return Mover(terrain, placed.body(), room_.obstacles).on_ground();
}

Crowd& Platforms::crowd_of(NodeId map) {
  const std::uint64_t serial = world_.nodes.record(map).serial;
  if (Crowd* known = find_among(crowds_, serial)) return *known;
  Crowd& crowd = *crowds_.insert(place_among(crowds_, serial), {map, serial});
  children_first(world_.nodes, map, [&](NodeId node) { follow(crowd, node, false); });
  return crowd;
}

void Platforms::admit(NodeId node) {
  world_.nodes.effort().add(crowds_.size() * Effort::visit);
  for (Crowd& crowd : crowds_) {
    const Solidity solidity = solidity_within(world_.nodes, node, crowd.map);
    if (solidity != Solidity::none && find_among(crowd.platforms, world_.nodes.record(node).serial) == nullptr) {
      add_platform(crowd, node, solidity);
    }
  }
}

void Platforms::add_platform(Crowd& crowd, NodeId node, Solidity solidity) {
  NodeStore& nodes = world_.nodes;
  // Riders are not followed while there is nothing to carry them.
  for (Rider& rider : crowd.platforms.empty() ? crowd.riders : std::span<Rider>()) {
    nodes.start_watching(rider.node, watch::movement);
    follow(crowd, rider);
    rider.drifted_in = 0;
  }
  const std::uint64_t serial = nodes.record(node).serial;
  crowd.platforms.insert(place_among(crowd.platforms, serial),
                         {node, serial, MapBody(world_.space, crowd.map, node).box(), solidity,
                          find_among(crowd.riders, serial) != nullptr});
  watch_hitbox(nodes, world_.space, node);
  for (NodeId above = node; above != crowd.map; above = nodes.parent(above))
    nodes.start_watching(above, watch::movement);
}

void Platforms::note_written(NodeId node, Bank bank, std::uint32_t offset) {
  const bool is_flag = bank == Bank::look && (offset == look_offset("solid") || offset == look_offset("one_way"));
  if (!is_flag && (world_.nodes.watched(node) & watch::movement) == 0) return;
  if (bank == Bank::column && offset >= static_cast<std::uint32_t>(Column::alpha)) return;
  const NodeStore::Record& record = world_.nodes.record(node);
  if (record.awaits_initialising || record.initialising) return;
  if (changed_.empty() || changed_.back() != node) changed_.push_back(node);
}

void Platforms::note_reparented(NodeId node) {
  if (crowds_.empty()) return;
  // Its platforms start afresh, since they have not travelled.
  for (Crowd& crowd : crowds_) {
    std::erase_if(crowd.platforms, [&](const Platform& one) { return world_.nodes.is_within(one.node, node); });
  }
  changed_.push_back(node);
  catch_up();
}

void Platforms::follow(const Crowd& crowd, Rider& rider) {
  const MapBody placed(world_.space, crowd.map, rider.node);
  rider.box = placed.box();
  if (placed.parent_origin() == rider.parent_origin) return;
  rider.drift = placed.parent_origin() - std::exchange(rider.parent_origin, placed.parent_origin());
  rider.drifted_in = round_;
}

void Platforms::follow(const Crowd& crowd, Platform& platform, bool swept) {
  const Box box = MapBody(world_.space, crowd.map, platform.node).box();
  if (box == platform.box) return;
  shifts_.push_back({platform.node, platform.solidity, std::exchange(platform.box, box), box, swept});
}

void Platforms::follow(Crowd& crowd, NodeId node, bool swept) {
  world_.nodes.effort().add(Effort::placing);
  const std::uint64_t serial = world_.nodes.record(node).serial;
  if (Rider* rider = find_among(crowd.riders, serial)) follow(crowd, *rider);
  const Solidity solidity = solidity_within(world_.nodes, node, crowd.map);
  Platform* const platform = find_among(crowd.platforms, serial);
  if (platform == nullptr) {
    if (solidity != Solidity::none) add_platform(crowd, node, solidity);
  } else if (solidity == Solidity::none) {
    crowd.platforms.erase(place_among(crowd.platforms, serial));
  } else {
    platform->solidity = solidity;
    follow(crowd, *platform, swept);
  }
}

void Platforms::end_round(Crowd& crowd) {
  if (!shifts_.empty()) Carrying(world_, crowd, shifts_, round_, room_).run();
  shifts_.clear();
  ++round_;
}

void Platforms::follow_changed(bool swept) {
  const NodeStore& nodes = world_.nodes;
  for (int round = 0; round < most_rounds && !changed_.empty(); ++round) {
    for (Crowd& crowd : crowds_) {
      for (const NodeId node : changed_) {
        children_first(nodes, node, [&](NodeId below) { follow(crowd, below, swept); });
        for (NodeId above = nodes.parent(node); world_.space.hitbox_follows_children(above) && above != 0;
             above = nodes.parent(above)) {
          follow(crowd, above, swept);
        }
      }
      end_round(crowd);
    }
    changed_.clear();
    changed_.swap(room_.moved_parents);
  }
  changed_.clear();
}

void Platforms::follow_all(bool swept) {
  for (Crowd& crowd : crowds_) {
    std::erase_if(crowd.platforms, [this](const Platform& one) { return !world_.nodes.on_stage(one.node); });
    if (crowd.platforms.empty()) continue;
    for (Rider& rider : crowd.riders) follow(crowd, rider);
    for (Platform& platform : crowd.platforms) follow(crowd, platform, swept);
    end_round(crowd);
  }
  changed_.insert(changed_.end(), room_.moved_parents.begin(), room_.moved_parents.end());
  room_.moved_parents.clear();
  follow_changed(swept);
}

void Platforms::advance() { follow_all(true); }

void Platforms::settle() {
  const NodeStore& nodes = world_.nodes;
  std::erase_if(crowds_, [&nodes](const Crowd& crowd) { return !nodes.on_stage(crowd.map); });
  follow_all(false);
  for (Crowd& crowd : crowds_) {
    std::erase_if(crowd.riders, [&nodes](const Rider& rider) { return !nodes.on_stage(rider.node); });
    for (Rider& rider : crowd.riders) rider.carrier = 0;
  }
}

void Platforms::hash(Hasher& hasher) const {
  for (const Crowd& crowd : crowds_) {
    for (const Rider& rider : crowd.riders) {
      hasher.add(crowd.serial);
      hasher.add(rider.serial);
      hasher.add(static_cast<std::uint64_t>(rider.layer ? *rider.layer + 1 : 0));
    }
  }
}

}  // namespace phame
