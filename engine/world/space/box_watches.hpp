#pragma once

#include <cstdint>
#include <vector>

#include "world/space/space.hpp"

namespace phame {

class SetIndex;

/// Knows which entries of which indexes rely on each node, and turns the store's log of changes into stale entries.
/// A watch ends when it fires. One that has outlived its entry does no harm: it only has an entry placed again.
class BoxWatches {
 public:
  struct Watcher {
    SetIndex* index;
    std::uint32_t entry;
  };

  BoxWatches(NodeStore& nodes, const Space& space) : nodes_(&nodes), space_(&space) {}

  /// The node and its ancestors.
  void watch_pivot(NodeId node, Watcher watcher);
  /// The descendants that make up its hitbox, if any do.
  void watch_hitbox(NodeId node, Watcher watcher);
  /// Tells the indexes of all that has changed since the last call.
  void deliver() {
    if (!nodes_->changes().empty()) deliver_changes();
  }
  void clear();
  /// Counts those that have ended too.
  [[nodiscard]] std::size_t made() const { return watches_.size() - 1; }

 private:
  struct Watch {
    Watcher watcher;
    NodeId node;
    std::uint32_t next;
  };

  void add(NodeId node, std::uint8_t what, Watcher watcher);
  void deliver_changes();
  std::uint32_t& head(NodeId node, std::uint8_t what) { return heads_[2 * node + (what == watch::children ? 1 : 0)]; }

  NodeStore* nodes_;
  const Space* space_;
  /// The first ends every list.
  std::vector<Watch> watches_ = std::vector<Watch>(1);
  /// For each node, the latest watch on its properties and on its children.
  std::vector<std::uint32_t> heads_;
};

}  // namespace phame
