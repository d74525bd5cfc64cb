#pragma once

#include "world/solids/bounds_tree.hpp"
#include "world/solids/space3d.hpp"
#include "world/space/overlap_index.hpp"

namespace phame {

/// Where the members of one set are, kept true to their changes until it is discarded. Within that time a set only
/// gains members at its end, so an entry's number is its member's place in the set.
class SetIndex3d {
 public:
  struct Entry {
    NodeId node = 0;
    NodeId scene = 0;
    Vec3 pivot{0};
    Bounds bounds = {};
  };

  SetIndex3d(NodeStore& nodes, const Space3d& space) : nodes_(&nodes), space_(&space) {}

  /// Call it before each search.
  void update(const NodeSet& set);
  void discard();
  /// `node` has changed; `moved` if that may move its descendants.
  void note_change(NodeId node, bool moved);

  /// Calls `visit(number, entry)` for at least those whose bounds touch `box`. Some may have left the set.
  template <typename Visit>
  void touching(const Bounds& box, const Visit& visit) {
    search([&](const auto& found) { return tree_.touching(box, found); }, visit);
  }
  /// The same for those whose pivots are within the square root of `reach`, which `visit` may lower.
  template <typename Visit>
  void around(const Vec3& point, const double& reach, const Visit& visit) {
    search([&](const auto& found) { return tree_.around(point, reach, found); }, visit);
  }

 private:
  template <typename Walk, typename Visit>
  void search(const Walk& walk, const Visit& visit) {
    const auto found = [&](std::uint32_t number) { visit(number, entries_[number]); };
    const std::size_t tried = tree_size_ != 0 ? walk(found) : 0;
    for (auto number = static_cast<std::uint32_t>(tree_size_); number < entries_.size(); ++number) found(number);
    nodes_->effort().add((entries_.size() - tree_size_ + tried) * Effort::visit);
    wasted_ += entries_.size() - tree_size_ + (tree_is_stretched_ ? tried : 0);
  }

  void mark_stale(NodeId node);
  void mark_descendants(NodeId node);
  void place(Entry& entry);
  void watch_parts(NodeId node);
  void build_tree();

  NodeStore* nodes_;
  const Space3d* space_;
  std::vector<Entry> entries_;
  /// By node. It is never cleared: a number counts only if that entry is the node's.
  std::vector<std::uint32_t> numbers_;
  std::vector<std::uint32_t> stale_;
  std::vector<std::uint8_t> is_stale_;

  /// Over the first `tree_size_` entries. The rest are scanned.
  BoundsTree tree_;
  std::size_t tree_size_ = 0;
  bool tree_is_stretched_ = false;
  /// Work that a fresh tree might have spared.
  std::size_t wasted_ = 0;
  std::vector<Bounds> hulls_;

  /// Good during one `update`: siblings come one after another.
  NodeId last_parent_ = 0;
  NodeId last_scene_ = 0;
  Matrix last_transform_{1};
};

}  // namespace phame
