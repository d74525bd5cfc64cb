#pragma once

#include <optional>
#include <vector>

#include "world/movement/obstacle.hpp"
#include "world/space/space.hpp"

namespace phame {

/// A `solid` or `one_way` node within a map.
struct Platform {
  NodeId node = 0;
  std::uint64_t serial = 0;
  Box box = {};
  Solidity solidity = Solidity::none;
  /// It is a rider too.
  bool rides = false;
};

/// A node that a map has moved.
struct Rider {
  NodeId node = 0;
  std::uint64_t serial = 0;
  /// That of its last move.
  std::optional<std::size_t> layer = {};
  Box box = {};
  Vec2 parent_origin{0, 0};
  /// Only one platform carries it sideways in a tick.
  NodeId carrier = 0;
  /// How far its parent and its carriers have taken it in the round numbered `drifted_in`.
  Vec2 drift{0, 0};
  std::uint64_t drifted_in = 0;
  /// It is passing a push on, which must not come back to it.
  bool busy = false;
};

/// What moves on one map. Boxes are measured from the map's top left, and both lists are oldest first.
struct Crowd {
  NodeId map = 0;
  std::uint64_t serial = 0;
  std::vector<Platform> platforms = {};
  std::vector<Rider> riders = {};
};

/// Where a node is in a list that is oldest first, or would be.
template <typename Members>
auto place_among(Members& members, std::uint64_t serial) {
  return std::ranges::lower_bound(members, serial, {}, &Members::value_type::serial);
}

/// Null if it is not there.
template <typename Members>
auto* find_among(Members& members, std::uint64_t serial) {
  const auto found = place_among(members, serial);
  return found != members.end() && found->serial == serial ? &*found : nullptr;
}

inline bool stands_on(const Box& body, const Box& platform) {
  return std::abs(body.max.y - platform.min.y) <= flush_tolerance && share_range(body, platform, 0);
}

/// Whether the platform goes wherever the node does, or is partly made of it, so that they never meet.
inline bool are_one_body(const Space& space, NodeId platform, NodeId node) {
  const NodeStore& nodes = space.nodes();
  return nodes.is_within(platform, node) ||
         (space.hitbox_follows_children(platform) && nodes.is_within(node, platform));
}

/// For `Terrain::add_others`, through `std::ref`: the platforms for which `stops(platform)` holds.
template <typename Stops>
auto platforms_met_by(const Space& space, const Crowd& crowd, NodeId node, Stops stops) {
  return [&space, &crowd, node, stops](const Box& region, std::vector<Obstacle>& found) {
    space.nodes().effort().add(crowd.platforms.size());
    for (const Platform& platform : crowd.platforms) {
      if (!platform.box.overlaps(region) || !space.nodes().on_stage(platform.node)) continue;
      if (!are_one_body(space, platform.node, node) && stops(platform))
        found.push_back({platform.box, platform.solidity});
    }
  };
}

}  // namespace phame
