#pragma once

#include <cstdint>
#include <vector>

#include "base/pool.hpp"
#include "base/prefetch.hpp"
#include "compile/program/bytecode.hpp"
#include "world/nodes/node_store.hpp"

namespace phame {

/// One slot of a property, var or global: which array, in the top four bits, and where in it.
struct Address {
  static constexpr std::uint32_t index_bits = 28;
  /// Array 0 is a single slot that nothing reads, then come the columns, then these.
  static constexpr std::uint32_t memory_array = 1 + column_count;
  static constexpr std::uint32_t global_array = memory_array + 1;

  std::uint32_t bits = 0;

  static Address column(std::uint32_t which, NodeId node) { return {(1 + which) << index_bits | node}; }
  static Address memory(std::uint32_t offset) { return {memory_array << index_bits | offset}; }
  static Address global(std::uint32_t offset) { return {global_array << index_bits | offset}; }

  [[nodiscard]] std::uint32_t array() const { return bits >> index_bits; }
  [[nodiscard]] std::uint32_t index() const { return bits & ((1U << index_bits) - 1); }
  bool operator==(const Address&) const = default;
};

/// Which tween or bind drives which slot. A slot has one driver at most; a newer one, or an assignment, takes it over.
/// Globals count as the stage's.
class Drivers {
 public:
  struct Driver {
    /// 0 once it has been taken over.
    NodeId node = 0;
    Address address;
    std::uint32_t next_on_node = 0;
    /// The drivers of one tween or bind form a chain.
    std::uint32_t next_in_chain = 0;
  };
  /// What a tween's loop reads of a driver. Any other driver's, and a free one's, writes to nowhere.
  struct Motion {
    double from = 0;
    double to = 0;
    Address address;
    std::uint32_t timeline = 0;
  };

  /// Takes the slot over, and returns the new head of the chain.
  std::uint32_t add(NodeStore& nodes, NodeId node, Address address, std::uint32_t chain);
  /// Frees one driver, and returns the next of its chain.
  std::uint32_t drop(NodeStore& nodes, std::uint32_t id);

  void take_over(NodeStore& nodes, NodeId node, Address address) {
    if ((nodes.watched(node) & watch::driven) != 0) [[unlikely]]
      detach(nodes, node, address);
  }

  void prefetch_chain(std::uint32_t id) const {
    // The rest of its chain mostly lies just before it.
    for (const std::uint32_t near : {id, id - (id > 0 ? 1 : 0)}) {
      prefetch(&pool_[near]);
      prefetch(&motions_[near]);
    }
  }

  const Driver& operator[](std::uint32_t id) const { return pool_[id]; }
  [[nodiscard]] std::uint32_t end() const { return pool_.end(); }
  [[nodiscard]] std::vector<Motion>& motions() { return motions_; }
  [[nodiscard]] const std::vector<Motion>& motions() const { return motions_; }

 private:
  void detach(NodeStore& nodes, NodeId node, Address address);

  Pool<Driver> pool_;
  std::vector<Motion> motions_ = std::vector<Motion>(1);
};

}  // namespace phame
