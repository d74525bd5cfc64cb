#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "world/space/cell_layout.hpp"
#include "world/space/stage_boxes.hpp"

namespace phame {

/// The square of the distance. One that cannot be worked out counts as endless, so that any two compare.
inline double remoteness(Vec2 a, Vec2 b) {
  const Vec2 apart = a - b;
  return std::min(std::numeric_limits<double>::infinity(), apart.x * apart.x + apart.y * apart.y);
}

/// An ordered list of placed nodes that can be searched by place. Each is linked into the one cell that holds its
/// pivot, so moving it takes constant time; a search widens by how far boxes reach from their pivots. The few that
/// reach much farther than the rest lie in a list of their own.
class BoxGrid {
 public:
  static constexpr std::uint32_t none = ~0U;

  struct Entry {
    Placed placed;
    /// 0 for an entry that no search finds.
    NodeId node = 0;
    std::uint32_t list = none;
    std::uint32_t previous = none;
    std::uint32_t next = none;
  };

  explicit BoxGrid(const Effort& effort) : effort_(&effort) {}

  void clear() { entries_.clear(); }
  /// Adds an entry that cannot be found until `arrange` or `link`.
  void append(NodeId node, const Placed& placed) { entries_.push_back({placed, node}); }
  /// Chooses cells that suit the entries, and links them in.
  void arrange();
  void link(std::uint32_t position);
  void replace(std::uint32_t position, NodeId node, const Placed& placed);
  [[nodiscard]] std::span<const Entry> entries() const { return entries_; }

  [[nodiscard]] NodeId first(const Box& box, NodeId except) const;
  /// Appends to an empty `out`.
  void all(const Box& box, NodeId except, std::vector<NodeId>& out) const;
  [[nodiscard]] NodeId nearest(Vec2 point, NodeId except) const;

 private:
  void unlink(std::uint32_t position);
  [[nodiscard]] bool hits(std::uint32_t position, const Box& box, NodeId except) const;
  /// Calls `visit(position)` for each entry that may overlap `box`, while it returns true. False if it was stopped, or
  /// did not begin because going through all the entries is cheaper.
  template <typename Visit>
  bool visit_near(const Box& box, Visit visit) const;

  const Effort* effort_;
  std::vector<Entry> entries_;
  CellLayout layout_;
  /// The first entry of each cell, row by row, and then of the list of far-reaching ones.
  std::vector<std::uint32_t> heads_;
  /// The most that a box in a cell may reach from its pivot.
  double reach_limit_ = 0;
  /// Holds the box of every entry in a cell, taken from its pivot.
  Box reach_;
  /// Holds the pivot of every entry in a cell.
  Box pivots_;
};

}  // namespace phame
