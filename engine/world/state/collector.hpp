#pragma once

#include <span>
#include <vector>

#include "base/pool.hpp"
#include "world/nodes/node_store.hpp"

namespace phame {

struct World;

/// Frees the texts, lists, maps, removed nodes and ended tasks that nothing refers to. References say what they are,
/// so it reads frames and vars without knowing their types; a stale register only keeps something a little longer.
class Collector {
 public:
  explicit Collector(World& world) : world_(world) {}

  void note_removed() { ++removed_; }
  /// Between ticks: sweeps everything, if enough has gathered to be worth it.
  void collect_if_due();
  /// Within a tick, when node ids may be held anywhere: sweeps only texts, lists and maps.
  void collect_values();
  /// Values that C++ holds while scripts run. Whoever adds some takes them off again.
  [[nodiscard]] std::vector<Slot>& pinned() { return pinned_; }

 private:
  /// Returns how many slots it read.
  std::size_t mark(bool every_node);
  void add(std::span<const Slot> slots);
  void add_node(NodeId node);
  /// Takes removed nodes off the lists that must not hold one that is freed.
  void unlist_removed();
  void free_doomed();

  World& world_;
  Marks nodes_;
  Marks tasks_;
  std::vector<Slot> pinned_;
  std::vector<Slot> pending_;
  /// Nodes that nothing refers to, and that are still to be freed.
  std::vector<NodeId> doomed_;
  bool doomed_are_listed_ = false;
  std::size_t slots_read_ = 0;
  std::size_t removed_ = 0;
};

}  // namespace phame
