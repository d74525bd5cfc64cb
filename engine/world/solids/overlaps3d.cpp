#include "world/solids/overlaps3d.hpp"

#include <limits>
#include <unordered_map>

#include "world/solids/set_index3d.hpp"

namespace phame {
namespace {

using Entry = SetIndex3d::Entry;

constexpr std::uint32_t nowhere = std::numeric_limits<std::uint32_t>::max();

}  // namespace

/// The index of each set that has been asked about lately. They keep their memory from tick to tick.
class Overlaps3d::Indexes {
 public:
  Indexes(NodeStore& nodes, const Space3d& space) : nodes_(&nodes), space_(&space) {}

  SetIndex3d& of(const NodeSet& set) {
    for (const NodeStore::Change& change : nodes_->changes_3d()) {
      for (SetIndex3d* index : in_use_) index->note_change(change.node, change.what == watch::properties);
    }
    nodes_->changes_3d().clear();
    Known& known = known_.try_emplace(set.key, *nodes_, *space_).first->second;
    if (known.used_in != round_) in_use_.push_back(&known.index);
    known.used_in = round_;
    known.index.update(set);
    return known.index;
  }

  void invalidate() {
    nodes_->changes_3d().clear();
    for (SetIndex3d* index : in_use_) index->discard();
    in_use_.clear();
    if (++round_ % rounds_kept != 0) return;
    std::erase_if(known_, [this](const auto& item) { return item.second.used_in + rounds_kept < round_; });
  }

 private:
  static constexpr std::uint64_t rounds_kept = 1024;

  struct Known {
    Known(NodeStore& nodes, const Space3d& space) : index(nodes, space) {}

    SetIndex3d index;
    std::uint64_t used_in = 0;
  };

  NodeStore* nodes_;
  const Space3d* space_;
  std::unordered_map<std::uint64_t, Known> known_;
  std::vector<SetIndex3d*> in_use_;
  std::uint64_t round_ = 1;
};

Overlaps3d::Overlaps3d(NodeStore& nodes, const Space3d& space)
    : nodes_(&nodes), space_(&space), indexes_(std::make_unique<Indexes>(nodes, space)) {}

Overlaps3d::~Overlaps3d() = default;

void Overlaps3d::invalidate() { indexes_->invalidate(); }

template <typename Visit>
void Overlaps3d::each_overlap(NodeId node, const NodeSet& set, const Visit& visit) {
  const Bounds box = space_->bounds(node);
  const NodeId scene = space_->scene_of(node);
  indexes_->of(set).touching(box, [&](std::uint32_t number, const Entry& entry) {
    if (entry.bounds.overlaps(box) && entry.scene == scene && entry.node != node && set.members[number] != 0)
      visit(number);
  });
}

NodeId Overlaps3d::first(NodeId node, const NodeSet& set) {
  std::uint32_t first = nowhere;
  each_overlap(node, set, [&first](std::uint32_t number) { first = std::min(first, number); });
  return first == nowhere ? 0 : set.members[first];
}

void Overlaps3d::all(NodeId node, const NodeSet& set, std::vector<NodeId>& out) {
  out.clear();
  each_overlap(node, set, [&out](std::uint32_t number) { out.push_back(number); });
  std::ranges::sort(out);
  for (NodeId& found : out) found = set.members[found];
}

NodeId Overlaps3d::nearest(NodeId node, const NodeSet& set) {
  const Vec3 point = space_->position(node);
  const NodeId scene = space_->scene_of(node);
  double reach = std::numeric_limits<double>::infinity();
  std::uint32_t best = nowhere;
  indexes_->of(set).around(point, reach, [&](std::uint32_t number, const Entry& entry) {
    if (entry.scene != scene || entry.node == node || set.members[number] == 0) return;
    const Vec3 way = entry.pivot - point;
    const double square = way.x * way.x + way.y * way.y + way.z * way.z;
    if (square < reach || (square == reach && number < best)) {
      reach = square;
      best = number;
    }
  });
  return best == nowhere ? 0 : set.members[best];
}

bool Overlaps3d::overlap(NodeId a, NodeId b) const {
  return a != b && space_->scene_of(a) == space_->scene_of(b) && space_->bounds(a).overlaps(space_->bounds(b));
}

}  // namespace phame
