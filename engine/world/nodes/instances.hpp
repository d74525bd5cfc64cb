#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "compile/program/types.hpp"
#include "world/nodes/node_store.hpp"

namespace phame {

/// Each prefab's instances on the stage, derived ones included, oldest first.
class Instances {
 public:
  void add(ClassId prefab, NodeId node) {
    if (prefab >= lists_.size()) lists_.resize(prefab + 1);
    lists_[prefab].nodes.push_back(node);
  }
  /// It stays in the list until `compact`.
  void note_left(ClassId prefab) {
    if (lists_[prefab].left++ == 0) with_gaps_.push_back(prefab);
  }

  /// With those that have left among them.
  [[nodiscard]] std::span<const NodeId> of(ClassId prefab) const {
    return prefab < lists_.size() ? lists_[prefab].nodes : std::span<const NodeId>();
  }
  [[nodiscard]] std::size_t count(ClassId prefab) const {
    return prefab < lists_.size() ? lists_[prefab].nodes.size() - lists_[prefab].left : 0;
  }
  NodeId oldest(ClassId prefab, const NodeStore& nodes);

  /// Takes out those that have left: all of them, or only where they are many.
  void compact(const NodeStore& nodes, bool thoroughly);

 private:
  struct List {
    std::vector<NodeId> nodes;
    std::size_t left = 0;
    /// All before this have left.
    std::size_t oldest = 0;
  };

  std::vector<List> lists_;
  std::vector<ClassId> with_gaps_;
};

}  // namespace phame
