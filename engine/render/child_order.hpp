#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "world/nodes/node_store.hpp"

namespace phame {

/// Puts children in the order of drawing: by `z`, and where that is equal, as they were added.
class ChildOrder {
 public:
  /// It may hold zeros. It is good until the next call with the same `depth`, which counts the calls
  /// whose results are still in use.
  std::span<const NodeId> of(const NodeStore& nodes, NodeId parent, std::size_t depth);

 private:
  /// Neighbouring children with the same `z`.
  struct Run {
    /// Orders as `z` does.
    std::uint64_t key;
    std::uint32_t first;
    std::uint32_t end;
  };

  void find_runs(const NodeStore& nodes, std::span<const NodeId> children);
  /// They come in the order of the children.
  void sort_runs(std::span<Run> runs);

  std::vector<Run> runs_;
  std::vector<Run> spare_;
  std::deque<std::vector<NodeId>> sorted_by_depth_;
};

}  // namespace phame
