#pragma once

#include <optional>
#include <vector>

#include "assets/image_parts.hpp"

namespace phame {

/// The free space of one page, as every largest empty rectangle. Unlike a skyline, it can still fill a hole that has
/// been built over.
class MaxRects {
 public:
  MaxRects(int width, int height) : free_{{0, 0, width, height}} {}

  /// Takes the place whose bottom is highest, then leftmost. The result's sides are swapped if it was turned.
  std::optional<ImageRegion> take(int width, int height, bool may_turn);

  /// Saves time by forgetting holes that nothing yet to come could fill.
  void forget_thinner_than(int side);

 private:
  void carve(const ImageRegion& taken);

  std::vector<ImageRegion> free_;
  std::vector<ImageRegion> pieces_;
  int thinnest_ = 1;
};

}  // namespace phame
