#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "assets/maps/map_layout.hpp"

namespace phame {

/// The steps that lead from a cell of a map to its neighbours, and what a way of them costs at least.
class PathSteps {
 public:
  /// Whole numbers keep every comparison exact. Their ratio is √2 to six digits.
  static constexpr int straight_cost = 408;
  static constexpr int diagonal_cost = 577;
  static constexpr int most = 8;

  PathSteps(const MapLayout& layout, bool diagonal)
      : staggered_(layout.is_staggered()),
        hexagonal_(staggered_ && layout.hex_side > 0),
        diagonal_(diagonal && !hexagonal_),
        along_(layout.stagger_axis),
        parity_(layout.stagger_parity) {}

  /// The straight steps come first, in order round the cell. Diagonal step 4 + i passes between steps i and i + 1.
  [[nodiscard]] int count() const { return diagonal_ ? most : straight_count(); }
  [[nodiscard]] int straight_count() const { return hexagonal_ ? 6 : 4; }
  /// 1 for a cell in a shifted row or column, which has steps of its own.
  [[nodiscard]] int shift_of(MapCell cell) const {
    return static_cast<int>(staggered_ && ((along_ == 0 ? cell.x : cell.y) & 1) == parity_);
  }

  [[nodiscard]] MapCell step(int shift, int index) const {
    static constexpr std::array<std::array<int, 2>, most> square{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    // In half cells across the stagger axis, and lines along it. A hexagon has no steps of two lines.
    static constexpr std::array<std::array<int, 2>, most> slanted{
        {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}, {2, 0}, {0, -2}, {-2, 0}, {0, 2}}};
    if (!staggered_) return {square[index][0], square[index][1]};
    const auto [halves, lines] = slanted[hexagonal_ && index == 5 ? 6 : index];
    MapCell step{0, 0};
    step[along_] = lines;
    step[1 - along_] = (halves + shift) >> 1;
    return step;
  }

  /// The cost of the shortest way through an empty map.
  [[nodiscard]] std::int64_t least_cost(MapCell from, MapCell to) const {
    std::int64_t a = std::abs(to.x - from.x);
    std::int64_t b = std::abs(to.y - from.y);
    if (staggered_) {
      const std::int64_t lines = along_ == 0 ? a : b;
      const std::int64_t halves = std::abs(2 * (to - from)[1 - along_] + shift_of(to) - shift_of(from));
      if (hexagonal_) return straight_cost * std::max(lines, (halves + lines) / 2);
      a = (halves + lines) / 2;
      b = std::abs(halves - lines) / 2;
    }
    return straight_cost * (a + b) - (diagonal_ ? (2 * straight_cost - diagonal_cost) * std::min(a, b) : 0);
  }

 private:
  bool staggered_;
  bool hexagonal_;
  bool diagonal_;
  int along_;
  int parity_;
};

}  // namespace phame
