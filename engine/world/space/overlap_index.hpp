#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "world/nodes/node_store.hpp"

namespace phame {

class Space;

/// The nodes that a query looks among, in the order that settles ties.
struct NodeSet {
  /// Names the set: a prefab or a container.
  std::uint64_t key = 0;
  /// Zeros and nodes that are off the stage are skipped.
  std::span<const NodeId> members;
  /// The node whose children they are. 0 for a prefab's instances, which are oldest first and are only ever appended
  /// to or compacted.
  NodeId container = 0;
};

/// Nodes that ask together.
struct Askers {
  std::span<const NodeId> nodes;
  /// If they are at hand, the position of each, with room to read on to a multiple of 16.
  const Slot* xs = nullptr;
  const Slot* ys = nullptr;
};

/// Answers `first_overlap`, `overlapping` and `nearest` exactly as a scan of the set would, from an index of each set
/// that is asked about often. A node never finds itself.
///
/// Whoever writes a property calls `NodeStore::note_change`, or else `invalidate` before the next query.
class Overlaps {
 public:
  Overlaps(NodeStore& nodes, const Space& space);
  ~Overlaps();
  /// It starts without indexes.
  Overlaps(const Overlaps& other) : Overlaps(*other.nodes_, *other.space_) {}
  Overlaps& operator=(const Overlaps&) = delete;

  /// Call it after velocities and tweens have moved things, and before node ids are freed.
  void invalidate();

  /// The earliest member that overlaps `node`, or 0.
  NodeId first(NodeId node, const NodeSet& set);
  /// `first` for each, and much faster. `out` has room for as many, and lies apart from them.
  void first_each(const Askers& askers, const NodeSet& set, NodeId* out);
  /// Replaces `out` with the members that overlap `node`, in order.
  void all(NodeId node, const NodeSet& set, std::vector<NodeId>& out);
  /// The member whose pivot is nearest to that of `node`, or 0.
  NodeId nearest(NodeId node, const NodeSet& set);
  [[nodiscard]] bool overlap(NodeId a, NodeId b) const;

 private:
  class Indexes;

  NodeStore* nodes_;
  const Space* space_;
  std::unique_ptr<Indexes> indexes_;
};

}  // namespace phame
