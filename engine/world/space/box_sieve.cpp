#include "world/space/box_sieve.hpp"

#include <algorithm>
#include <optional>

#include "base/vectorise.hpp"

namespace phame {
namespace {

/// A box with a NaN in it overlaps nothing.
bool can_overlap(const BoxGrid::Entry& entry) {
  const Box& box = entry.placed.box;
  return entry.node != 0 && box.min.x <= box.max.x && box.min.y <= box.max.y;
}

/// For each box, the corners of the cells that it covers: two columns, and where two rows begin.
struct Corners {
  using Values = std::array<int, BoxBlock::capacity>;

  Values left;
  Values right;
  Values above;
  Values below;
};

PHAME_VECTORISED void find_corners(const CellLayout& shared, const BoxBlock& __restrict boxes, std::size_t count,
                                   Corners& __restrict out) {
  const CellLayout layout = shared;
  const int stride = layout.columns() + 1;
  for (std::size_t group = 0; group < count; group += BoxBlock::lanes) {
    for (std::size_t lane = 0; lane < BoxBlock::lanes; ++lane) {
      const std::size_t i = group + lane;
      out.left[i] = layout.column(boxes.left[i]);
      out.right[i] = layout.column(boxes.right[i]) + 1;
      out.above[i] = layout.row(boxes.top[i]) * stride;
      out.below[i] = (layout.row(boxes.bottom[i]) + 1) * stride;
    }
  }
}

/// It may also count the spare boxes of the last group.
PHAME_VECTORISED bool any_reaches(const Box& shared, const BoxBlock& boxes, std::size_t count) {
  const Box area = shared;
  std::int64_t reaching = 0;
  for (std::size_t group = 0; group < count && reaching == 0; group += BoxBlock::lanes) {
    for (std::size_t lane = 0; lane < BoxBlock::lanes; ++lane) {
      const std::size_t i = group + lane;
      reaching |= std::int64_t{boxes.left[i] <= area.max.x} & std::int64_t{boxes.right[i] >= area.min.x} &
                  std::int64_t{boxes.top[i] <= area.max.y} & std::int64_t{boxes.bottom[i] >= area.min.y};
    }
  }
  return reaching != 0;
}

}  // namespace

std::size_t BoxSieve::sift(const BoxBlock& boxes, std::size_t count, std::uint32_t* out) const {
  // Bullets that were fired together are often all far from every target.
  if (!any_reaches(bounds_, boxes, count)) return 0;
  Corners corners;
  find_corners(layout_, boxes, count, corners);
  std::size_t kept = 0;
  for (std::uint32_t i = 0; i < count; ++i) {
    const std::uint32_t* above = sums_.data() + corners.above[i];
    const std::uint32_t* below = sums_.data() + corners.below[i];
    const int left = corners.left[i];
    const int right = corners.right[i];
    const bool covered = below[right] - below[left] != above[right] - above[left];
    out[kept] = i;
    kept += covered ? 1 : 0;
  }
  return kept;
}

std::size_t BoxSieve::cells_for(std::size_t entries) { return std::min<std::size_t>(64 * entries + 64, 1U << 16U); }

void BoxSieve::build(std::span<const BoxGrid::Entry> entries) {
  std::optional<Box> bounds;
  for (const BoxGrid::Entry& entry : entries) {
    if (can_overlap(entry)) bounds = bounds ? bounds->united(entry.placed.box) : entry.placed.box;
  }
  bounds_ = bounds.value_or(Box{});
  // The border stays empty, and so turns away all that lies outside. It is two cells wide to allow for rounding.
  layout_ = CellLayout(bounds_, static_cast<double>(cells_for(entries.size())), 2);
  stride_ = layout_.columns() + 1;
  const std::size_t corners = static_cast<std::size_t>(stride_) * (layout_.rows() + 1);
  edges_.assign(corners, 0);
  sums_.assign(corners, 0);

  for (const BoxGrid::Entry& entry : entries) {
    if (!can_overlap(entry)) continue;
    const Box& box = entry.placed.box;
    const int left = layout_.column(box.min.x);
    const int right = layout_.column(box.max.x) + 1;
    int* above = edges_.data() + layout_.row(box.min.y) * stride_;
    int* below = edges_.data() + (layout_.row(box.max.y) + 1) * stride_;
    ++above[left];
    --above[right];
    --below[left];
    ++below[right];
  }

  const int stride = stride_;
  for (int row = 0; row < layout_.rows(); ++row) {
    int* edges = edges_.data() + row * stride;
    std::uint32_t* sums = sums_.data() + row * stride;
    int boxes = 0;
    std::uint32_t covered = 0;
    for (int column = 0; column + 1 < stride; ++column) {
      boxes += edges[column];
      edges[stride + column] += edges[column];
      covered += boxes != 0 ? 1 : 0;
      sums[stride + column + 1] = sums[column + 1] + covered;
    }
  }
}

}  // namespace phame
