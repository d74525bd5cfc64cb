#include "world/space/set_index.hpp"

#include <algorithm>

namespace phame {
namespace {

/// Building costs about as much as this many scans of the whole set, and of `build_overhead` more members.
constexpr std::size_t scans_per_build = 4;
constexpr std::size_t build_overhead = 8;
/// A search of the grid costs about as much as building this many cells of the sieve.
constexpr std::size_t sieve_cells_per_search = 64;

}  // namespace

const BoxGrid* SetIndex::grid(const NodeSet& set, Need need, std::size_t queries) {
  if (holds_ != Need::nothing) {
    const bool shifted = set.container != 0 && compactions_ != space_->nodes().compactions();
    const std::span<const NodeId> added = shifted ? set.members : newcomers(set);
    const std::size_t patches = stale_.size() + added.size();
    if (shifted || patches > patches_left_) {
      discard();
    } else if (patches != 0) {
      patches_left_ -= patches;
      patch(set, added);
    }
  }
  if (holds_ >= need) return &grid_;
  const std::size_t members = set.members.size();
  if (scanned_ + (queries - 1) * members < scans_per_build * (members + build_overhead)) return nullptr;
  build(set, need);
  return &grid_;
}

const BoxSieve* SetIndex::sieve(std::size_t queries) {
  if (!sieve_is_built_) {
    asked_since_change_ += queries;
    if (asked_since_change_ * sieve_cells_per_search < BoxSieve::cells_for(members_.size())) return nullptr;
    sieve_.build(grid_.entries());
    sieve_is_built_ = true;
  }
  return &sieve_;
}

void SetIndex::mark_stale(std::uint32_t entry) {
  if (entry >= is_stale_.size() || is_stale_[entry] != 0) return;
  is_stale_[entry] = 1;
  stale_.push_back(entry);
}

void SetIndex::discard() {
  holds_ = Need::nothing;
  grid_.clear();
  members_.clear();
  is_stale_.clear();
  stale_.clear();
  newest_serial_ = 0;
  scanned_ = 0;
  sieve_is_built_ = false;
  asked_since_change_ = 0;
  watches_made_ = 0;
}

std::span<const NodeId> SetIndex::newcomers(const NodeSet& set) const {
  if (set.container != 0) return set.members.subspan(members_.size());
  std::size_t first = set.members.size();
  for (std::size_t i = first; i-- > 0;) {
    if (set.members[i] == 0) continue;
    if (space_->nodes().record(set.members[i]).serial <= newest_serial_) break;
    first = i;
  }
  return set.members.subspan(first);
}

void SetIndex::build(const NodeSet& set, Need need) {
  discard();
  holds_ = need;
  compactions_ = space_->nodes().compactions();
  const std::size_t watches_before = watches_->made();
  StageBoxes boxes(*space_);
  for (const NodeId node : set.members) append(node, set, boxes);
  grid_.arrange();
  watches_made_ = watches_->made() - watches_before;
  // Starting afresh after so many patches also lets the cells follow a set that has grown or wandered.
  patches_left_ = 2 * set.members.size() + build_overhead;
}

void SetIndex::patch(const NodeSet& set, std::span<const NodeId> newcomers) {
  StageBoxes boxes(*space_);
  for (const std::uint32_t entry : stale_) {
    is_stale_[entry] = 0;
    const BoxGrid::Entry now = follow(entry, set, boxes);
    grid_.replace(entry, now.node, now.placed);
  }
  stale_.clear();
  for (const NodeId node : newcomers) {
    append(node, set, boxes);
    grid_.link(static_cast<std::uint32_t>(members_.size() - 1));
  }
  sieve_is_built_ = false;
  asked_since_change_ = 0;
}

void SetIndex::append(NodeId node, const NodeSet& set, StageBoxes& boxes) {
  members_.push_back(node);
  is_stale_.push_back(0);
  newest_serial_ = std::max(newest_serial_, space_->nodes().record(node).serial);
  const BoxGrid::Entry added = follow(static_cast<std::uint32_t>(members_.size() - 1), set, boxes);
  grid_.append(added.node, added.placed);
}

BoxGrid::Entry SetIndex::follow(std::uint32_t entry, const NodeSet& set, StageBoxes& boxes) {
  space_->nodes().effort().add(Effort::placing);
  const NodeId node = members_[entry];
  if (!space_->nodes().on_stage(node) || (set.container != 0 && set.members[entry] != node)) return {};
  watches_->watch_pivot(node, {this, entry});
  if (holds_ == Need::pivots) {
    const Vec2 pivot = space_->stage_position(node);
    return {{{pivot, pivot}, pivot}, node};
  }
  watches_->watch_hitbox(node, {this, entry});
  return {boxes.place(node), node};
}

}  // namespace phame
