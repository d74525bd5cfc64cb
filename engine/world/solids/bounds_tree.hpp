#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "assets/meshes/bounds.hpp"

namespace phame {

/// Boxes within boxes, eight to each, over items in Morton order. It is built by one sort, and an item that moves only
/// makes the boxes around it grow.
class BoundsTree {
 public:
  void build(std::span<const Bounds> items);
  /// How many items it was built with.
  [[nodiscard]] std::size_t size() const { return order_.size(); }
  void move(std::uint32_t item, const Bounds& bounds);

  /// Calls `visit(item)` for each item whose box touches `box`, in no useful order. Returns how many boxes it tried.
  template <typename Visit>
  std::size_t touching(const Bounds& box, const Visit& visit) const {
    const auto touches = [&box](const Bounds& one) {
      const glm::dvec3 gap = glm::max(one.min - box.max, box.min - one.max);
      return std::max(std::max(gap.x, gap.y), gap.z) <= 0;
    };
    return where(touches, visit);
  }

  /// The same for any `test(box)` that holds for all boxes around one that it holds for.
  template <typename Test, typename Visit>
  std::size_t where(const Test& test, const Visit& visit) const {
    return size() == 0 ? 0 : where(levels_ - 1, 0, test, visit);
  }

  /// Calls `visit(item)` for each item whose box is within the square root of `reach` of `point`, nearer ones mostly
  /// first. `visit` may lower `reach`. Returns how many boxes it tried.
  template <typename Visit>
  std::size_t around(const glm::dvec3& point, const double& reach, const Visit& visit) const {
    return size() == 0 ? 0 : around(levels_ - 1, 0, point, reach, visit);
  }

 private:
  static constexpr std::size_t fan = 8;

  [[nodiscard]] std::span<const Bounds> group(std::size_t level, std::size_t first) const {
    return std::span(boxes_[level]).subspan(first, std::min(fan, boxes_[level].size() - first));
  }

  template <typename Test, typename Visit>
  std::size_t where(std::size_t level, std::size_t first, const Test& test, const Visit& visit) const {
    std::size_t tried = fan;
    for (std::size_t at = first; const Bounds& one : group(level, first)) {
      if (test(one)) {
        if (level == 0) {
          visit(order_[at]);
        } else {
          tried += where(level - 1, at * fan, test, visit);
        }
      }
      ++at;
    }
    return tried;
  }

  template <typename Visit>
  std::size_t around(std::size_t level, std::size_t first, const glm::dvec3& point, const double& reach,
                     const Visit& visit) const {
    const std::span<const Bounds> boxes = group(level, first);
    std::array<double, fan> squares{};
    std::size_t nearest = 0;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      const glm::dvec3 gap = glm::max(glm::max(boxes[i].min - point, point - boxes[i].max), 0.0);
      squares[i] = gap.x * gap.x + gap.y * gap.y + gap.z * gap.z;
      if (squares[i] < squares[nearest]) nearest = i;
    }
    std::size_t tried = fan;
    for (std::size_t turn = 0; turn < boxes.size(); ++turn) {
      const std::size_t i = turn == 0 ? nearest : turn == nearest ? 0 : turn;
      if (squares[i] > reach) continue;
      if (level == 0) {
        visit(order_[first + i]);
      } else {
        tried += around(level - 1, (first + i) * fan, point, reach, visit);
      }
    }
    return tried;
  }

  /// The items' own boxes come first. Levels beyond `levels_` only keep their memory.
  std::vector<std::vector<Bounds>> boxes_;
  std::size_t levels_ = 0;
  /// The item at each place, and the place of each item.
  std::vector<std::uint32_t> order_;
  std::vector<std::uint32_t> places_;
  std::vector<std::uint64_t> keys_;
};

}  // namespace phame
