#include "render/child_order.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace phame {
namespace {

/// Below this many runs, comparing is quicker than counting.
constexpr std::size_t few_runs = 256;

std::uint64_t sort_key(double z) {
  // Adding 0 makes 0 of -0.
  const auto bits = std::bit_cast<std::uint64_t>(z + 0.0);
  constexpr std::uint64_t sign = std::uint64_t{1} << 63U;
  return (bits & sign) != 0 ? sign - (bits ^ sign) : bits | sign;
}

}  // namespace

std::span<const NodeId> ChildOrder::of(const NodeStore& nodes, NodeId parent, std::size_t depth) {
  const std::span<const NodeId> children = nodes.children(parent);
  find_runs(nodes, children);
  if (std::ranges::is_sorted(runs_, {}, &Run::key)) return children;
  sort_runs();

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
  std::uint32_t look = 0;
  for (std::uint32_t i = 0; i < end; ++i) {
    // Node 0, which stands in the gaps, has look 0. One test for both spares a branch that cannot be predicted.
    const std::uint32_t next = nodes.look_id(children[i]);
    if (std::min(next, next ^ look) == 0) continue;
    look = next;
    const std::uint64_t key = sort_key(nodes.look(children[i])[look_offset("z")].number);
    if (!runs_.empty()) {
      if (runs_.back().key == key) continue;
      runs_.back().end = i;
    }
    runs_.push_back({key, i, end});
  }
}

void ChildOrder::sort_runs() {
  if (runs_.size() < few_runs) {
    std::ranges::sort(runs_, {}, [](const Run& run) { return std::pair(run.key, run.first); });
    return;
  }
  // A radix sort that skips the bytes in which all keys agree: a few whole layers take one or two passes.
  std::uint64_t differing = 0;
  for (const Run& run : runs_) differing |= run.key ^ runs_.front().key;
  spare_.resize(runs_.size());
  for (unsigned shift = 0; shift < 64; shift += 8) {
    const auto byte = [shift](std::uint64_t key) { return key >> shift & 0xFFU; };
    if (byte(differing) == 0) continue;
    std::array<std::uint32_t, 256> places{};
    for (const Run& run : runs_) ++places[byte(run.key)];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (const Run& run : runs_) spare_[places[byte(run.key)]++] = run;
    runs_.swap(spare_);
  }
}

}  // namespace phame
