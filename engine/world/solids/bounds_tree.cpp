#include "world/solids/bounds_tree.hpp"

namespace phame {
namespace {

constexpr double cells = 1024;

/// Puts two zero bits after each of ten.
std::uint64_t spread(double cell) {
  auto bits = static_cast<std::uint32_t>(cell >= 0 ? std::min(cell, cells - 1) : 0);
  bits = (bits | bits << 16U) & 0x030000FFU;
  bits = (bits | bits << 8U) & 0x0300F00FU;
  bits = (bits | bits << 4U) & 0x030C30C3U;
  return (bits | bits << 2U) & 0x09249249U;
}

/// Where most of the items lie. A few that are parked far away must not crowd the rest into one cell.
Bounds crowd_of(std::span<const Bounds> items) {
  constexpr std::size_t most = 64;
  std::array<std::array<double, most>, 3> samples{};
  std::size_t count = 0;
  for (std::size_t i = 0; i < items.size(); i += items.size() / most + 1) {
    const glm::dvec3 centre = items[i].centre();
    if (!std::isfinite(centre.x + centre.y + centre.z)) continue;
    for (int axis = 0; axis < 3; ++axis) samples[axis][count] = centre[axis];
    ++count;
  }
  Bounds crowd;
  for (int axis = 0; axis < 3 && count > 0; ++axis) {
    std::ranges::sort(std::span(samples[axis]).first(count));
    crowd.min[axis] = samples[axis][count / 8];
    crowd.max[axis] = samples[axis][count - 1 - count / 8];
  }
  return crowd;
}

}  // namespace

void BoundsTree::build(std::span<const Bounds> items) {
  const Bounds crowd = crowd_of(items);
  const double side = 4 * std::max({crowd.size().x, crowd.size().y, crowd.size().z});
  const glm::dvec3 corner = crowd.centre() - side / 2;
  keys_.clear();
  for (const Bounds& item : items) {
    const glm::dvec3 cell = (item.centre() - corner) * (cells / side);
    keys_.push_back((spread(cell.x) | spread(cell.y) << 1U | spread(cell.z) << 2U) << 32U | keys_.size());
  }
  std::ranges::sort(keys_);

  order_.resize(items.size());
  places_.resize(items.size());
  levels_ = 0;
  for (std::size_t count = items.size();; count = (count + fan - 1) / fan) {
    if (boxes_.size() == levels_) boxes_.emplace_back();
    boxes_[levels_++].assign(count, {});
    if (count <= fan) break;
  }
  for (std::uint32_t place = 0; place < items.size(); ++place) {
    order_[place] = static_cast<std::uint32_t>(keys_[place]);
    places_[order_[place]] = place;
    boxes_[0][place] = items[order_[place]];
  }
  for (std::size_t level = 1; level < levels_; ++level) {
    for (std::size_t i = 0; i < boxes_[level - 1].size(); ++i) boxes_[level][i / fan].include(boxes_[level - 1][i]);
  }
}

void BoundsTree::move(std::uint32_t item, const Bounds& bounds) {
  std::size_t place = places_[item];
  boxes_[0][place] = bounds;
  for (std::size_t level = 1; level < levels_; ++level) boxes_[level][place /= fan].include(bounds);
}

}  // namespace phame
