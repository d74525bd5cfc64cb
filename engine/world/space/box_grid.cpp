#include "world/space/box_grid.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace phame {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();
/// Widens a bound by far more than rounding can have narrowed it.
constexpr double leeway = 1e-9;

bool is_finite(Vec2 vector) { return std::isfinite(vector.x) && std::isfinite(vector.y); }

Box from_pivot(const Placed& placed) { return placed.box.moved(-placed.pivot); }

double farthest(const Box& reach) { return std::max({-reach.min.x, -reach.min.y, reach.max.x, reach.max.y}); }

/// Where most entries lie and how far most reach, so that a few strays do not decide the cells for all.
class Survey {
 public:
  explicit Survey(std::span<const BoxGrid::Entry> entries) {
    for (const BoxGrid::Entry& entry : entries) {
      const Box reach = from_pivot(entry.placed);
      if (entry.node == 0 || !is_finite(reach.min) || !is_finite(reach.max)) continue;
      const Vec2 pivot = entry.placed.pivot;
      bounds_ = bounds_.united({pivot, pivot});
      // Reservoir sampling, by a scramble of the count: a fixed stride could keep to one column of a regular layout.
      const std::uint32_t scrambled = (count_ * 0x9E3779B1U) ^ ((count_ * 0x85EBCA6BU) >> 13U);
      const std::uint64_t slot = count_ < sample_size ? count_ : (std::uint64_t{scrambled} * count_) >> 32U;
      ++count_;
      if (slot >= sample_size) continue;
      xs_[slot] = pivot.x;
      ys_[slot] = pivot.y;
      reaches_[slot] = farthest(reach);
    }
    for (auto* values : {&xs_, &ys_, &reaches_}) std::sort(values->begin(), values->begin() + sampled());
  }

  [[nodiscard]] std::uint32_t count() const { return count_; }
  [[nodiscard]] double usual_reach() const { return count_ == 0 ? 0 : reaches_[high()]; }
  [[nodiscard]] Box usual_area() const {
    if (count_ == 0) return {};
    const Box core{{xs_[low()], ys_[low()]}, {xs_[high()], ys_[high()]}};
    return {greatest(bounds_.min, core.min - core.size()), least(bounds_.max, core.max + core.size())};
  }

 private:
  static constexpr std::uint32_t sample_size = 32;

  [[nodiscard]] std::uint32_t sampled() const { return std::min(count_, sample_size); }
  [[nodiscard]] std::uint32_t low() const { return sampled() / 16; }
  [[nodiscard]] std::uint32_t high() const { return sampled() - 1 - low(); }

  std::uint32_t count_ = 0;
  Box bounds_{Vec2{endless}, Vec2{-endless}};
  std::array<double, sample_size> xs_{};
  std::array<double, sample_size> ys_{};
  std::array<double, sample_size> reaches_{};
};

}  // namespace

void BoxGrid::arrange() {
  const Survey survey(entries_);
  layout_ = CellLayout(survey.usual_area(), 2.0 * survey.count() + 1, 0);
  heads_.assign(static_cast<std::size_t>(layout_.columns()) * layout_.rows() + 1, none);
  reach_limit_ = std::max(2 * survey.usual_reach(), layout_.side());
  reach_ = {};
  pivots_ = {Vec2{endless}, Vec2{-endless}};
  for (std::uint32_t position = 0; position < entries_.size(); ++position) link(position);
}

void BoxGrid::replace(std::uint32_t position, NodeId node, const Placed& placed) {
  unlink(position);
  entries_[position] = {placed, node};
  link(position);
}

void BoxGrid::link(std::uint32_t position) {
  Entry& entry = entries_[position];
  if (entry.node == 0) return;
  const Vec2 pivot = entry.placed.pivot;
  const Box reach = from_pivot(entry.placed);
  if (is_finite(reach.min) && is_finite(reach.max) && farthest(reach) <= reach_limit_) {
    entry.list = layout_.row(pivot.y) * layout_.columns() + layout_.column(pivot.x);
    reach_ = reach_.united({reach.min * (1 + leeway), reach.max * (1 + leeway)});
    pivots_ = pivots_.united({pivot, pivot});
  } else {
    entry.list = static_cast<std::uint32_t>(heads_.size() - 1);
  }
  entry.previous = none;
  entry.next = heads_[entry.list];
  if (entry.next != none) entries_[entry.next].previous = position;
  heads_[entry.list] = position;
}

void BoxGrid::unlink(std::uint32_t position) {
  const Entry& entry = entries_[position];
  if (entry.list == none) return;
  (entry.previous == none ? heads_[entry.list] : entries_[entry.previous].next) = entry.next;
  if (entry.next != none) entries_[entry.next].previous = entry.previous;
}

inline bool BoxGrid::hits(std::uint32_t position, const Box& box, NodeId except) const {
  const Entry& entry = entries_[position];
  return entry.placed.box.overlaps(box) && entry.node != except && entry.node != 0;
}

template <typename Visit>
bool BoxGrid::visit_near(const Box& box, Visit visit) const {
  const int left = layout_.column(box.min.x - reach_.max.x);
  const int right = layout_.column(box.max.x - reach_.min.x);
  const int top = layout_.row(box.min.y - reach_.max.y);
  const int bottom = layout_.row(box.max.y - reach_.min.y);
  const std::int64_t cells = std::int64_t{right - left + 1} * (bottom - top + 1);
  if (cells * 4 > std::ssize(entries_)) return false;
  effort_->add(std::max<std::int64_t>(cells, 0));

  const auto visit_list = [&](std::uint32_t position) {
    while (position != none && visit(position)) position = entries_[position].next;
    return position == none;
  };
  for (int row = top; row <= bottom; ++row) {
    for (int column = left; column <= right; ++column) {
      if (!visit_list(heads_[row * layout_.columns() + column])) return false;
    }
  }
  return visit_list(heads_.back());
}

NodeId BoxGrid::first(const Box& box, NodeId except) const {
  // In a crowd the earliest hit is found sooner by going in order, so that search keeps step with the one by place.
  constexpr int head_start = 8;
  auto best = static_cast<std::uint32_t>(entries_.size());
  std::uint32_t in_order = 0;
  int visited = 0;
  const auto step_in_order = [&] {
    if (in_order >= best || hits(in_order, box, except)) return false;
    ++in_order;
    return true;
  };
  const bool complete = visit_near(box, [&](std::uint32_t position) {
    if (position < best && hits(position, box, except)) best = position;
    return ++visited <= head_start || step_in_order();
  });
  if (!complete) {
    while (step_in_order()) continue;
    best = std::min(best, in_order);
  }
  effort_->add(visited + in_order);
  return best < entries_.size() ? entries_[best].node : 0;
}

void BoxGrid::all(const Box& box, NodeId except, std::vector<NodeId>& out) const {
  // `out` holds positions until they are sorted. Once they are many, going in order is cheaper than sorting.
  const std::size_t worth_sorting = entries_.size() / 8;
  std::size_t visited = 0;
  const bool complete = visit_near(box, [&](std::uint32_t position) {
    ++visited;
    if (hits(position, box, except)) out.push_back(position);
    return out.size() <= worth_sorting;
  });
  effort_->add(visited + (complete ? out.size() * Effort::placing : entries_.size()));
  if (complete) {
    std::ranges::sort(out);
    for (NodeId& found : out) found = entries_[found].node;
    return;
  }
  out.clear();
  for (std::uint32_t position = 0; position < entries_.size(); ++position) {
    if (hits(position, box, except)) out.push_back(entries_[position].node);
  }
}

NodeId BoxGrid::nearest(Vec2 point, NodeId except) const {
  std::uint32_t best = none;
  double best_remoteness = endless;
  std::size_t visited = 0;
  const auto search_list = [&](std::uint32_t position) {
    for (++visited; position != none; position = entries_[position].next, ++visited) {
      const double candidate = remoteness(entries_[position].placed.pivot, point);
      const bool better = candidate < best_remoteness || (candidate == best_remoteness && position < best);
      if (!better || entries_[position].node == except) continue;
      best = position;
      best_remoteness = candidate;
    }
  };
  // Whether an entry can do as well from `cells` cells away along one axis, and at least `aside` along the other.
  const auto in_range = [&](double cells, double aside) {
    const double along = std::max(0.0, cells * (1 - leeway) - 1e-6) * layout_.side();
    return !((along * along + aside * aside) * (1 - leeway) > best_remoteness);
  };

  const Vec2 outside = greatest({0, 0}, greatest(pivots_.min - point, point - pivots_.max));
  const Vec2 at = layout_.in_cells(point);
  int left = layout_.column(point.x);
  int top = layout_.row(point.y);
  int right = left;
  int bottom = top;
  const auto search_column = [&](int column) {
    for (int row = top; row <= bottom; ++row) search_list(heads_[row * layout_.columns() + column]);
  };
  const auto search_row = [&](int row) {
    for (int column = left; column <= right; ++column) search_list(heads_[row * layout_.columns() + column]);
  };
  search_list(heads_.back());
  search_row(top);
  for (bool grew = true; grew;) {
    const bool leftward = left > 0 && in_range(at.x - left, outside.y);
    if (leftward) search_column(--left);
    const bool rightward = right + 1 < layout_.columns() && in_range(right + 1 - at.x, outside.y);
    if (rightward) search_column(++right);
    const bool upward = top > 0 && in_range(at.y - top, outside.x);
    if (upward) search_row(--top);
    const bool downward = bottom + 1 < layout_.rows() && in_range(bottom + 1 - at.y, outside.x);
    if (downward) search_row(++bottom);
    grew = leftward || rightward || upward || downward;
  }
  effort_->add(visited);
  return best == none ? 0 : entries_[best].node;
}

}  // namespace phame
