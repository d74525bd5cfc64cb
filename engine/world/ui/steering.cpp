#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "world/ui/navigation.hpp"
#include "world/ui/spots.hpp"
#include "world/world.hpp"

// Where an arrow takes the focus.

namespace phame {
namespace {

constexpr double out_of_reach = std::numeric_limits<double>::infinity();

/// Turns the screen as little as sets the space around a node square to it.
Affine levelling(const World& world, NodeId node) {
  const NodeId parent = world.nodes.parent(node);
  const Affine space = world.cameras.children_frame(parent, world.cameras.screen_frame(parent)).to_screen;
  Vec2 right = space.x_axis;
  Vec2 down = space.y_axis;
  if (std::abs(right.x * down.y) < std::abs(right.y * down.x)) std::swap(right, down);
  if (right.x == 0 || down.y == 0) return {};
  const Affine tilt{right / right.x, down / down.y};
  return {tilt.undo({1, 0}), tilt.undo({0, 1})};
}

class Steering {
 public:
  Steering(const World& world, NodeId from, int axis, bool forwards)
      : world_(world),
        nodes_(world.nodes),
        axis_(axis),
        forwards_(forwards),
        turn_(levelling(world, from)),
        spots_(find_spots(world, surface_of(world, from), from, turn_)) {
    if (const auto here = std::ranges::find(spots_, from, &Spot::node); here != spots_.end()) here_ = *here;
    const NodeId menu = menu_of(nodes_, from);
    for (NodeId node = from; menu != 0 && node != menu; node = nodes_.parent(node)) path_.push_back(node);
  }

  [[nodiscard]] FocusMove move() const {
    if (here_.node == 0) return {0, false};
    for (const NodeId branch : path_) {
      const NodeId holder = nodes_.parent(branch);
      const bool is_placed = is_layout(nodes_.kind(holder)) && is_in_flow(nodes_, branch);
      if (const NodeId next = is_placed ? in_sibling(branch, false) : nearest_within(holder)) return {next, false};
    }
    if (const NodeId next = nearest_within(world_.stage)) return {next, false};
    return {at_other_end(), true};
  }

 private:
  [[nodiscard]] double gap_across(const Box& box) const {
    const int across = 1 - axis_;
    return std::max(box.min[across] - here_.box.max[across], here_.box.min[across] - box.max[across]);
  }
  [[nodiscard]] double gap_ahead(const Box& box) const {
    return forwards_ ? box.min[axis_] - here_.box.max[axis_] : here_.box.min[axis_] - box.max[axis_];
  }
  /// Of those that are as far aside, the one that is most in line costs least.
  [[nodiscard]] double cost_aside(const Box& box) const {
    return 3 * std::max(gap_across(box), 0.0) +
           std::abs(box.centre()[1 - axis_] - here_.box.centre()[1 - axis_]) / 1000;
  }
  [[nodiscard]] bool is_at_hand(const Spot& spot) const { return spot.is_seen || spot.panel == here_.panel; }

  /// 1 if the arrow goes through a node's children in their order, -1 if against it, and else 0.
  [[nodiscard]] int order_in(NodeId node) const {
    if (!is_layout(nodes_.kind(node))) return 0;
    const Affine space = turn_ * world_.cameras.screen_frame(node).to_screen;
    const Vec2 along = main_axis(nodes_.kind(node)) == 0 ? space.x_axis : space.y_axis;
    if (std::abs(along[axis_]) <= std::abs(along[1 - axis_])) return 0;
    return (along[axis_] > 0) == forwards_ ? 1 : -1;
  }

  /// The child of a row or column that holds a node, if it is one that is placed by it; else 0.
  [[nodiscard]] NodeId branch_to(NodeId node, NodeId layout) const {
    while (node != 0 && nodes_.parent(node) != layout) node = nodes_.parent(node);
    return is_in_flow(nodes_, node) ? node : 0;
  }

  /// In the next child of the same row or column that has any, or with `goes_round` in the first.
  [[nodiscard]] NodeId in_sibling(NodeId branch, bool goes_round) const {
    const NodeId layout = nodes_.parent(branch);
    int order = order_in(layout);
    // A slider keeps left and right for itself, so up and down must lead to what is beside it.
    if (order == 0 && nodes_.kind(here_.node) == NodeKind::slider && is_layout(nodes_.kind(layout)))
      order = forwards_ ? 1 : -1;
    if (order == 0) return 0;
    bool may_stop = goes_round;
    for (std::size_t i = 0; i < spots_.size(); ++i) {
      const NodeId other = branch_to(spots_[order > 0 ? i : spots_.size() - 1 - i].node, layout);
      if (other == branch) may_stop = !goes_round;
      if (other != branch && other != 0 && may_stop) return enter(other);
    }
    return 0;
  }

  /// The one that is met first in a node that holds some.
  [[nodiscard]] NodeId enter(NodeId node) const {
    std::vector<Spot> inside = spots_;
    std::erase_if(inside, [&](const Spot& spot) { return !nodes_.is_within(spot.node, node); });
    const auto is_away = [this](const Spot& spot) { return !is_at_hand(spot); };
    if (!std::ranges::all_of(inside, is_away)) std::erase_if(inside, is_away);
    if (const int order = order_in(node); order != 0) {
      if (order < 0) std::ranges::reverse(inside);
      for (const Spot& spot : inside) {
        if (const NodeId branch = branch_to(spot.node, node)) return enter(branch);
      }
    }
    return cheapest(inside, [this](const Spot& spot) { return gap_ahead(spot.box) + cost_aside(spot.box); });
  }

  [[nodiscard]] NodeId nearest_within(NodeId holder) const {
    return cheapest(spots_, [&](const Spot& spot) {
      const double ahead = gap_ahead(spot.box);
      const bool is_beyond = ahead > -std::min(here_.box.size()[axis_], spot.box.size()[axis_]) / 2;
      const bool counts =
          spot.node != here_.node && is_beyond && is_at_hand(spot) && nodes_.is_within(spot.node, holder);
      return counts ? std::max(ahead, 0.0) + cost_aside(spot.box) : out_of_reach;
    });
  }

  [[nodiscard]] NodeId at_other_end() const {
    const NodeId in_line = cheapest(spots_, [this](const Spot& spot) {
      const bool counts = spot.node != here_.node && gap_across(spot.box) < 0 && is_at_hand(spot);
      return counts ? gap_ahead(spot.box) + cost_aside(spot.box) : out_of_reach;
    });
    if (in_line != 0 && menu_of(nodes_, in_line) != menu_of(nodes_, here_.node)) return in_line;
    for (std::size_t i = path_.size(); i-- > 0;) {
      if (const NodeId first = in_sibling(path_[i], true)) return first;
    }
    const NodeKind kind = nodes_.kind(here_.node);
    const bool is_trapped = in_line == 0 && axis_ == 1 && (kind == NodeKind::slider || kind == NodeKind::text_field);
    return is_trapped ? next_in_order(world_, here_.node, forwards_) : in_line;
  }

  const World& world_;
  const NodeStore& nodes_;
  int axis_;
  bool forwards_;
  Affine turn_;
  std::vector<Spot> spots_;
  Spot here_{};
  /// The focus and all above it within its menu, innermost first.
  std::vector<NodeId> path_;
};

}  // namespace

FocusMove next_in_direction(const World& world, NodeId from, int axis, bool forwards) {
  return Steering(world, from, axis, forwards).move();
}

}  // namespace phame
