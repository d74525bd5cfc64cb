#pragma once

#include <algorithm>
#include <cstdint>

namespace phame {

/// From the weakest to the strongest.
enum class Solidity : std::uint8_t { none, one_way, solid };

/// What a cell is to something that moves.
struct TileShape {
  Solidity solidity = Solidity::none;
  /// The floor's height at the cell's left and right edges, as fractions of the cell's height from its bottom.
  double left = 1;
  double right = 1;

  /// False for a slope, and for a level floor that is lower than the cell's top.
  [[nodiscard]] bool fills_cell() const { return left == 1 && right == 1; }
  bool operator==(const TileShape&) const = default;
};

/// Two tiles in one cell: the stronger one, or of equals the higher floor at each edge.
inline TileShape merged(const TileShape& a, const TileShape& b) {
  if (a.solidity != b.solidity) return a.solidity > b.solidity ? a : b;
  return {a.solidity, std::max(a.left, b.left), std::max(a.right, b.right)};
}

}  // namespace phame
