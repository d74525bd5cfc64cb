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

  /// Lists which of the first `count` boxes may overlap an entry, and returns how many do. `out` has room for all.
  std::size_t sift(const BoxBlock& boxes, std::size_t count, std::uint32_t* out) const;

 private:
  Box bounds_;
  CellLayout layout_;
  int stride_ = 0;
  /// At each corner of a cell, how many covered cells lie above and to the left of it.
  std::vector<std::uint32_t> sums_;
  /// For `build`: how the number of boxes over a cell differs from its upper and left neighbours'.
  std::vector<int> edges_;
};

}  // namespace phame
