#pragma once

#include <unordered_map>
#include <vector>

#include "world/nodes/node_store.hpp"

namespace phame {

struct MapSpawn;
struct World;

/// Makes the children that a map's legend or objects ask for. `Construction` calls it at each step of a node's making.
class MapChildren {
 public:
  explicit MapChildren(World& world) : world_(world) {}

  /// Creates them, if the map's source is known and they are not yet there. Any that it made before are removed.
  /// Returns the new ones, which still await their values.
  std::vector<NodeId> create(NodeId map);
  [[nodiscard]] bool awaits_placing(NodeId node) const { return !waiting_.empty() && waiting_.contains(node); }
  /// Gives a new child the corner of its cell or object as its position, and the values that the map has for it.
  void give_values(NodeId node);
  /// Once its size and origin are known, moves it so that its top left is on that corner.
  void place(NodeId node);

  /// Call it before a tilemap's look is written. `assigned` is false for a bind, which changes nothing if it gives the
  /// same again.
  void note_store(NodeId map, std::uint32_t offset, Slot value, bool assigned);
  /// Makes the children of the maps whose `map` or `rows` have been written.
  void refill();
  [[nodiscard]] bool wants_refill() const { return !rewritten_.empty(); }

 private:
  struct Waiting {
    NodeId map;
    const MapSpawn* spawn;
    Vec2 corner;
    Vec2 size;
  };

  NodeId add(const Waiting& waiting);
  void create_for_rows(NodeId map);

  World& world_;
  /// Only looked up, never walked, and empty between ticks.
  std::unordered_map<NodeId, Waiting> waiting_;
  std::vector<NodeId> rewritten_;
};

}  // namespace phame
