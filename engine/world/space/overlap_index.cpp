#include "world/space/overlap_index.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "world/space/set_index.hpp"

namespace phame {
namespace {

using Need = SetIndex::Need;

/// Calls `visit(member)` for each that `node` can find, while it returns true.
template <typename Visit>
void scan(const NodeStore& nodes, NodeId node, const NodeSet& set, SetIndex& index, Visit visit) {
  std::size_t scanned = 0;
  for (const NodeId member : set.members) {
    ++scanned;
    if (member != node && nodes.on_stage(member) && !visit(member)) break;
  }
  index.count_scanned(scanned);
  nodes.effort().add(scanned * Effort::visit);
}

/// Asks the sieve about a whole block before it searches for any, so that the loop over all of them has no branch
/// that depends on where they are.
void sift(StageBoxes& boxes, const BoxSieve& sieve, const BoxGrid& grid, const Askers& all, NodeId* out) {
  const std::span<const NodeId> nodes = all.nodes;
  BoxBlock block;
  std::array<std::uint32_t, BoxBlock::capacity> suspects;
  std::fill_n(out, nodes.size(), 0);
  for (std::size_t begin = 0; begin < nodes.size(); begin += BoxBlock::capacity) {
    const auto askers = nodes.subspan(begin, std::min(BoxBlock::capacity, nodes.size() - begin));
    if (all.xs == nullptr || !boxes.place_alike(askers, all.xs + begin, all.ys + begin, block))
      boxes.place_each(askers, block);
    const std::size_t count = sieve.sift(block, askers.size(), suspects.data());
    for (const std::uint32_t i : std::span(suspects).first(count)) out[begin + i] = grid.first(block.box(i), askers[i]);
  }
}

}  // namespace

/// The index of each set that has been asked about lately. They keep their memory from tick to tick.
class Overlaps::Indexes {
 public:
  Indexes(NodeStore& nodes, const Space& space) : space_(&space), watches_(nodes, space), askers_(space) {}

  /// Those who ask in a row are mostly alike.
  StageBoxes& askers() {
    askers_.renew();
    return askers_;
  }

  SetIndex& of(const NodeSet& set) {
    if (watches_.made() > watch_budget_) review_watches();
    watches_.deliver();
    if (last_ == nullptr || last_key_ != set.key) {
      last_ = &known_.try_emplace(set.key, *space_, watches_).first->second;
      last_key_ = set.key;
      if (last_->used_in != round_) in_use_.push_back(&last_->index);
      last_->used_in = round_;
    }
    return last_->index;
  }

  void invalidate() {
    watches_.clear();
    askers_ = StageBoxes(*space_);
    watch_budget_ = spare_watches;
    for (SetIndex* index : in_use_) index->discard();
    in_use_.clear();
    last_ = nullptr;
    if (++round_ % rounds_kept != 0) return;
    std::erase_if(known_, [this](const auto& item) { return item.second.used_in + rounds_kept < round_; });
  }

 private:
  static constexpr std::uint64_t rounds_kept = 4096;
  static constexpr std::size_t spare_watches = 4096;

  struct Known {
    Known(const Space& space, BoxWatches& watches) : index(space, watches) {}

    SetIndex index;
    std::uint64_t used_in = 0;
  };

  /// Watches are only freed all at once, so a script that patches without end must start afresh now and then.
  void review_watches() {
    std::size_t needed = 0;
    for (const SetIndex* index : in_use_) needed += index->watches_made();
    if (watches_.made() > 4 * needed + spare_watches) {
      invalidate();
    } else {
      watch_budget_ = 2 * watches_.made();
    }
  }

  const Space* space_;
  BoxWatches watches_;
  StageBoxes askers_;
  /// No answer depends on an index, so its order cannot reach the game.
  std::unordered_map<std::uint64_t, Known> known_;
  std::vector<SetIndex*> in_use_;
  Known* last_ = nullptr;
  std::uint64_t last_key_ = 0;
  /// Counts invalidations.
  std::uint64_t round_ = 1;
  std::size_t watch_budget_ = spare_watches;
};

Overlaps::Overlaps(NodeStore& nodes, const Space& space)
    : nodes_(&nodes), space_(&space), indexes_(std::make_unique<Indexes>(nodes, space)) {}

Overlaps::~Overlaps() = default;

void Overlaps::invalidate() { indexes_->invalidate(); }

NodeId Overlaps::first(NodeId node, const NodeSet& set) {
  SetIndex& index = indexes_->of(set);
  const Box box = indexes_->askers().place(node).box;
  if (const BoxGrid* grid = index.grid(set, Need::boxes, 1)) return grid->first(box, node);
  NodeId found = 0;
  StageBoxes boxes(*space_);
  scan(space_->nodes(), node, set, index, [&](NodeId member) {
    if (boxes.place(member).box.overlaps(box)) found = member;
    return found == 0;
  });
  return found;
}

void Overlaps::first_each(const Askers& askers, const NodeSet& set, NodeId* out) {
  const std::span<const NodeId> nodes = askers.nodes;
  if (nodes.empty()) return;
  SetIndex& index = indexes_->of(set);
  const BoxGrid* grid = index.grid(set, Need::boxes, nodes.size());
  if (grid == nullptr) {
    for (const NodeId node : nodes) *out++ = first(node, set);
  } else if (const BoxSieve* sieve = index.sieve(nodes.size())) {
    sift(indexes_->askers(), *sieve, *grid, askers, out);
  } else {
    StageBoxes& boxes = indexes_->askers();
    for (const NodeId node : nodes) *out++ = grid->first(boxes.place(node).box, node);
  }
}

void Overlaps::all(NodeId node, const NodeSet& set, std::vector<NodeId>& out) {
  out.clear();
  SetIndex& index = indexes_->of(set);
  const Box box = indexes_->askers().place(node).box;
  if (const BoxGrid* grid = index.grid(set, Need::boxes, 1)) {
    grid->all(box, node, out);
    return;
  }
  StageBoxes boxes(*space_);
  scan(space_->nodes(), node, set, index, [&](NodeId member) {
    if (boxes.place(member).box.overlaps(box)) out.push_back(member);
    return true;
  });
}

NodeId Overlaps::nearest(NodeId node, const NodeSet& set) {
  SetIndex& index = indexes_->of(set);
  const Vec2 point = space_->stage_position(node);
  if (const BoxGrid* grid = index.grid(set, Need::pivots, 1)) return grid->nearest(point, node);
  NodeId best = 0;
  double best_remoteness = 0;
  scan(space_->nodes(), node, set, index, [&](NodeId member) {
    const double candidate = remoteness(space_->stage_position(member), point);
    if (best == 0 || candidate < best_remoteness) {
      best = member;
      best_remoteness = candidate;
    }
    return true;
  });
  return best;
}

bool Overlaps::overlap(NodeId a, NodeId b) const {
  StageBoxes boxes(*space_);
  return a != b && boxes.place(a).box.overlaps(boxes.place(b).box);
}

}  // namespace phame
