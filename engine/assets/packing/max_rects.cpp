#include "assets/packing/max_rects.hpp"

#include <algorithm>
#include <utility>

namespace phame {
namespace {

int right_of(const ImageRegion& region) { return region.x + region.width; }
int bottom_of(const ImageRegion& region) { return region.y + region.height; }

bool contains(const ImageRegion& outer, const ImageRegion& inner) {
  return outer.x <= inner.x && outer.y <= inner.y && right_of(outer) >= right_of(inner) &&
         bottom_of(outer) >= bottom_of(inner);
}

/// How deep two regions overlap: 0 if they only touch, less if they are apart.
int overlap(const ImageRegion& a, const ImageRegion& b) {
  return std::min(std::min(right_of(a) - b.x, right_of(b) - a.x), std::min(bottom_of(a) - b.y, bottom_of(b) - a.y));
}

}  // namespace

std::optional<ImageRegion> MaxRects::take(int width, int height, bool may_turn) {
  std::optional<ImageRegion> best;
  const auto consider = [&](const ImageRegion& hole, int across, int down) {
    if (std::min(hole.width - across, hole.height - down) < 0) return;
    if (!best || std::pair(hole.y + down, hole.x) < std::pair(bottom_of(*best), best->x))
      best = {hole.x, hole.y, across, down};
  };
  for (const ImageRegion& hole : free_) {
    consider(hole, width, height);
    if (may_turn) consider(hole, height, width);
  }
  if (best) carve(*best);
  return best;
}

void MaxRects::forget_thinner_than(int side) {
  if (std::exchange(thinnest_, side) == side) return;
  std::erase_if(free_, [&](const ImageRegion& hole) { return std::min(hole.width, hole.height) < side; });
}

void MaxRects::carve(const ImageRegion& taken) {
  pieces_.clear();
  // Every piece touches `taken`, so only a hole that does too can contain one.
  std::vector<ImageRegion> neighbours;
  std::erase_if(free_, [&](const ImageRegion& hole) {
    const int depth = overlap(hole, taken);
    if (depth == 0) neighbours.push_back(hole);
    if (depth <= 0) return false;
    for (const ImageRegion& piece : {ImageRegion{hole.x, hole.y, taken.x - hole.x, hole.height},
                                     {hole.x, hole.y, hole.width, taken.y - hole.y},
                                     {right_of(taken), hole.y, right_of(hole) - right_of(taken), hole.height},
                                     {hole.x, bottom_of(taken), hole.width, bottom_of(hole) - bottom_of(taken)}}) {
      if (std::min(piece.width, piece.height) >= thinnest_) pieces_.push_back(piece);
    }
    return true;
  });
  while (!pieces_.empty()) {
    const ImageRegion piece = pieces_.back();
    pieces_.pop_back();
    const auto covers = [&](const ImageRegion& other) { return contains(other, piece); };
    if (std::ranges::any_of(pieces_, covers) || std::ranges::any_of(neighbours, covers)) continue;
    neighbours.push_back(piece);
    free_.push_back(piece);
  }
}

}  // namespace phame
