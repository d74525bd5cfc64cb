#pragma once

#include <span>
#include <vector>

#include "assets/image_parts.hpp"
#include "base/progress.hpp"

namespace phame {

struct PageRules {
  /// A power of two if `power_of_two` is set.
  int max_side = 0;
  /// Between rectangles, and not along a page's edges.
  int padding = 0;
  bool rotate = false;
  bool power_of_two = false;
};

struct PageLayout {
  struct Place {
    /// Which of the rectangles it is.
    std::size_t index;
    ImageRegion region;
    bool rotated;
  };

  int width = 0;
  int height = 0;
  std::vector<Place> places;
};

/// Lays rectangles out on as few and as small pages as it can find. Only their sizes count, which are from 1 to
/// `max_side`. The result depends on nothing but the arguments.
std::vector<PageLayout> lay_out_pages(std::span<const ImageRegion> rectangles, const PageRules& rules,
                                      Progress& progress);

}  // namespace phame
