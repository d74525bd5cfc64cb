#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>

#include "world/nodes/node_store.hpp"
#include "world/tilemaps/live_map.hpp"

namespace phame {

class Hasher;
class Heap;
struct Clocks;
struct MapObjects;
struct Program;

inline constexpr std::uint32_t map_at = look_offset(NodeKind::tilemap, "map");
inline constexpr std::uint32_t rows_at = look_offset(NodeKind::tilemap, "rows");

/// The cells of every `tilemap` node. They are made from its `map` or `rows` when they are first asked for, and again
/// after a `reset`.
class Tilemaps {
 public:
  /// A node that may since have been freed, and its id used again.
  struct Spawned {
    NodeId node = 0;
    std::uint64_t serial = 0;
  };
  /// What a map has made.
  struct Population {
    /// It is there for the present `map` or `rows`.
    bool is_current = false;
    /// Null for rows. It is the program's.
    const MapObjects* objects = nullptr;
    std::vector<Spawned> nodes;
  };

  Tilemaps(const NodeStore& nodes, const Heap& heap, const Program& program, const Clocks& clocks)
      : nodes_(&nodes), heap_(&heap), program_(&program), clocks_(&clocks) {}

  /// `node` is a tilemap. Its points are measured from its top left, which in its own space is `Space::box(node).min`.
  [[nodiscard]] const LiveMap& of(NodeId node) const { return *entry_of(node).map; }
  [[nodiscard]] LiveMap& of(NodeId node) { return *entry_of(node).map; }
  [[nodiscard]] const Population& population(NodeId node) const { return entry_of(node).population; }
  [[nodiscard]] Population& population(NodeId node) { return entry_of(node).population; }
  /// 0 if it has left the stage.
  [[nodiscard]] NodeId on_stage(Spawned spawned) const;
  /// By the node's clock, for animated tiles.
  [[nodiscard]] double seconds(NodeId node) const;

  /// Whether `map` and `rows` have been given their initial values.
  [[nodiscard]] bool has_source(NodeId node) const;
  /// Drops the cells, so that they start afresh.
  void reset(NodeId node) { entries_[node].map.reset(); }
  /// Call it when a node's id is about to be freed.
  void forget(NodeId node) { entries_.erase(node); }
  /// Adds the cells that differ from those that it started with.
  void hash(NodeId node, Hasher& hasher) const;

 private:
  struct Entry {
    std::optional<LiveMap> map;
    Population population;
  };

  Entry& entry_of(NodeId node) const;
  [[nodiscard]] std::shared_ptr<const MapAsset> asset_of(NodeId node) const;
  [[nodiscard]] Vec2 rows_tile_size(const Slot* look) const;

  const NodeStore* nodes_;
  const Heap* heap_;
  const Program* program_;
  const Clocks* clocks_;
  /// Only looked up, never walked, so its order cannot reach the game.
  mutable std::unordered_map<NodeId, Entry> entries_;
};

/// The layer that a `layer` argument names, or none for `''`. Throws a `RunError` if the map has no such layer.
std::optional<std::size_t> layer_named(const LiveMap& map, std::string_view name);

}  // namespace phame
