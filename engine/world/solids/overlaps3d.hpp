#pragma once

#include <memory>
#include <vector>

#include "world/space/overlap_index.hpp"

namespace phame {

class Space3d;

/// `Overlaps` for 3D nodes: the answers of a scan, from an index of each set that is asked about. A node finds only
/// others of its own scene.
class Overlaps3d {
 public:
  Overlaps3d(NodeStore& nodes, const Space3d& space);
  ~Overlaps3d();
  /// It starts without indexes.
  Overlaps3d(const Overlaps3d& other) : Overlaps3d(*other.nodes_, *other.space_) {}
  Overlaps3d& operator=(const Overlaps3d&) = delete;

  /// Call it after velocities, tweens and animations have moved things, and after sets are compacted.
  void invalidate();

  NodeId first(NodeId node, const NodeSet& set);
  void all(NodeId node, const NodeSet& set, std::vector<NodeId>& out);
  NodeId nearest(NodeId node, const NodeSet& set);
  [[nodiscard]] bool overlap(NodeId a, NodeId b) const;

 private:
  class Indexes;

  /// Calls `visit(number)` with the place in the set of each member that overlaps the node.
  template <typename Visit>
  void each_overlap(NodeId node, const NodeSet& set, const Visit& visit);

  NodeStore* nodes_;
  const Space3d* space_;
  std::unique_ptr<Indexes> indexes_;
};

}  // namespace phame
