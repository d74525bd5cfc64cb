#pragma once

#include <unordered_map>
#include <vector>

#include "world/nodes/node_store.hpp"
#include "world/particles/emitter.hpp"

namespace phame {

class Archive;
class Space;

/// The emitters of the `particles` nodes on the stage. Each has a stream of chance of its own.
class Emitters {
 public:
  Emitters(const NodeStore& nodes, const Space& space, std::uint64_t seed)
      : nodes_(&nodes), space_(&space), seed_(seed) {}

  /// Call it for each `particles` node that is made on the stage.
  void add(NodeId node);
  void burst(NodeId node, double count);
  /// Phase 2. `game_seconds` is 0 while the game is paused.
  void advance(double game_seconds, double real_seconds);
  /// Phase 6. It drops those that have left the stage, so it must run before their ids are freed.
  void settle();

  /// Null for a node that has left the stage.
  [[nodiscard]] const Emitter* find(NodeId node) const;
  void hash(Hasher& hasher) const;
  void describe(Archive& archive);
  /// For one on the stage.
  void describe(NodeId node, Archive& archive) { entries_[positions_.at(node)].emitter.describe(archive); }

 private:
  struct Entry {
    NodeId node;
    Emitter emitter;
  };

  [[nodiscard]] EmitterSettings settings_of(NodeId node) const;
  [[nodiscard]] Affine to_world(NodeId node) const;
  [[nodiscard]] bool has_jumped(NodeId node) const;
  void count_in(std::size_t particles);

  const NodeStore* nodes_;
  const Space* space_;
  std::uint64_t seed_;
  std::uint64_t made_ = 0;
  /// Those that were alive in this tick.
  std::size_t particles_ = 0;
  /// Oldest first.
  std::vector<Entry> entries_;
  /// By node id, for those in `entries_`.
  std::unordered_map<NodeId, std::size_t> positions_;
};

}  // namespace phame
