#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "world/space/box_grid.hpp"
#include "world/space/box_sieve.hpp"
#include "world/space/box_watches.hpp"
#include "world/space/overlap_index.hpp"

namespace phame {

/// Keeps a grid true to one set, for as long as that is cheaper than scanning it.
///
/// The grid is built once scans have cost as much as building does, patched as members change, and given up once
/// patches have cost as much again. So whatever a script does, it pays a small multiple of the better of the two.
class SetIndex {
 public:
  /// `nearest` does without boxes, which can cost much more than pivots.
  enum class Need : std::uint8_t { nothing, pivots, boxes };

  SetIndex(const Space& space, BoxWatches& watches)
      : space_(&space), watches_(&watches), grid_(space.nodes().effort()) {}

  /// The grid, true to `set`, or null if the caller is to scan and then `count_scanned`. `queries` is how many it has.
  const BoxGrid* grid(const NodeSet& set, Need need, std::size_t queries);
  void count_scanned(std::size_t members) { scanned_ += members; }
  /// After `grid`: the sieve, or null until enough have asked since the last change to pay for it.
  const BoxSieve* sieve(std::size_t queries);

  void mark_stale(std::uint32_t entry);
  void discard();
  /// How many watches its last build made.
  [[nodiscard]] std::size_t watches_made() const { return watches_made_; }

 private:
  [[nodiscard]] std::span<const NodeId> newcomers(const NodeSet& set) const;
  void build(const NodeSet& set, Need need);
  void patch(const NodeSet& set, std::span<const NodeId> newcomers);
  void append(NodeId node, const NodeSet& set, StageBoxes& boxes);
  /// Places a member, and watches all that its place relies on.
  [[nodiscard]] BoxGrid::Entry follow(std::uint32_t entry, const NodeSet& set, StageBoxes& boxes);

  const Space* space_;
  BoxWatches* watches_;
  BoxGrid grid_;
  BoxSieve sieve_;
  Need holds_ = Need::nothing;
  bool sieve_is_built_ = false;

  /// The node of each entry. For a container they match its list of children, place for place.
  std::vector<NodeId> members_;
  std::vector<std::uint8_t> is_stale_;
  std::vector<std::uint32_t> stale_;
  std::uint64_t newest_serial_ = 0;
  std::uint32_t compactions_ = 0;

  std::size_t scanned_ = 0;
  std::size_t patches_left_ = 0;
  std::size_t asked_since_change_ = 0;
  std::size_t watches_made_ = 0;
};

}  // namespace phame
