#include "render/child_order.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace phame {
namespace {

/// Below this many runs, comparing is quicker than counting.
constexpr std::size_t few_runs = 256;
constexpr int digits = 3;
constexpr int digit_bits = 11;

std::uint64_t sort_key(double z) {
  // Adding 0 makes 0 of -0.
  const auto bits = std::bit_cast<std::uint64_t>(z + 0.0);
  constexpr std::uint64_t sign = std::uint64_t{1} << 63U;
  return (bits & sign) != 0 ? sign - (bits ^ sign) : bits | sign;
}

}  // namespace

std::span<const NodeId> ChildOrder::of(const NodeStore& nodes, NodeId parent, std::size_t depth) {
  const std::span<const NodeId> children = nodes.children(parent);
  if (!nodes.may_order_by_z(parent)) return children;
  find_runs(nodes, children);
  if (std::ranges::is_sorted(runs_, {}, &Run::key)) return children;
  sort_runs(runs_);

  if (depth >= sorted_by_depth_.size()) sorted_by_depth_.resize(depth + 1);
  std::vector<NodeId>& sorted = sorted_by_depth_[depth];
  if (sorted.size() < children.size()) sorted.resize(children.size());
  std::size_t count = 0;
  for (const Run& run : runs_) {
    for (std::uint32_t i = run.first; i < run.end; ++i) sorted[count++] = children[i];
  }
  return {sorted.data(), count};
}

void ChildOrder::find_runs(const NodeStore& nodes, std::span<const NodeId> children) {
  runs_.clear();
  const auto end = static_cast<std::uint32_t>(children.size());
  for (std::uint32_t i = 0; i < end; ++i) {
    if (children[i] == 0) continue;
    const std::uint64_t key = sort_key(nodes.get(Column::z, children[i]));
    if (!runs_.empty()) {
      if (runs_.back().key == key) continue;
      runs_.back().end = i;
    }
    runs_.push_back({key, i, end});
  }
}

void ChildOrder::sort_runs(std::span<Run> runs) {
  if (runs.size() < few_runs) {
    std::ranges::sort(runs, {}, [](const Run& run) { return std::pair(run.key, run.first); });
    return;
  }
  std::uint64_t differing = 0;
  for (const Run& run : runs) differing |= run.key ^ runs.front().key;
  // A radix sort by the highest bits in which keys differ, which leaves few with anything more to settle.
  const int lowest = std::max(static_cast<int>(std::bit_width(differing)) - digits * digit_bits, 0);
  spare_.resize(std::max(spare_.size(), runs.size()));
  std::span<Run> from = runs;
  std::span<Run> to = std::span(spare_).first(runs.size());
  for (int shift = lowest; shift < lowest + digits * digit_bits; shift += digit_bits) {
    const auto digit = [shift](std::uint64_t key) { return key >> shift & ((1U << digit_bits) - 1); };
    if (digit(differing) == 0) continue;
    std::array<std::uint32_t, 1U << digit_bits> places{};
    for (const Run& run : from) ++places[digit(run.key)];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (const Run& run : from) to[places[digit(run.key)]++] = run;
    std::swap(from, to);
  }
  if (from.data() != runs.data()) std::ranges::copy(from, runs.begin());

  for (std::size_t i = 1; i < runs.size(); ++i) {
    if (runs[i - 1].key <= runs[i].key) continue;
    const auto is_tied = [&](std::size_t other) { return runs[other].key >> lowest == runs[i].key >> lowest; };
    std::size_t begin = i;
    std::size_t end = i;
    while (begin > 0 && is_tied(begin - 1)) --begin;
    while (end < runs.size() && is_tied(end)) ++end;
    sort_runs(runs.subspan(begin, end - begin));
    i = end;
  }
}

}  // namespace phame
