#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "world/space/box_grid.hpp"

namespace phame {

/// Tells without a branch that a box of any size overlaps nothing, which is the answer for most bullets in most ticks.
/// It is a summed-area table of the fine cells that some entry covers, and cannot be patched.
class BoxSieve {
 public:
  /// About how many cells `build` makes for so many entries.
  static std::size_t cells_for(std::size_t entries);

  void build(std::span<const BoxGrid::Entry> entries);

  [[nodiscard]] bool may_overlap(const Box& box) const {
    const int left = layout_.column(box.min.x);
    const int right = layout_.column(box.max.x) + 1;
    const std::uint32_t* above = sums_.data() + layout_.row(box.min.y) * stride_;
    const std::uint32_t* below = sums_.data() + (layout_.row(box.max.y) + 1) * stride_;
    return below[right] - below[left] != above[right] - above[left];
  }

 private:
  CellLayout layout_;
  int stride_ = 0;
  /// At each corner of a cell, how many covered cells lie above and to the left of it.
  std::vector<std::uint32_t> sums_;
  /// For `build`: how the number of boxes over a cell differs from its upper and left neighbours'.
  std::vector<int> edges_;
};

}  // namespace phame
