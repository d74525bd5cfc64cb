#include "world/nodes/node_store.hpp"

#include <algorithm>

#include "world/run_error.hpp"

namespace phame {

NodeStore::NodeStore(SlotArena& arena) : arena_(&arena) { grow_columns(); }

void NodeStore::grow_columns() {
  const std::size_t size = kinds_.size() + chunk_size;
  for (int i = 0; i < column_count_2d; ++i) columns_[i].resize(size);
  kinds_.resize(size);
  parents_.resize(size);
  positions_.resize(size);
  presence_.resize(size);
  watched_.resize(size);
  looks_.resize(size);
  moulds_.resize(size);
  vars_.resize(size);
  child_list_.resize(size);
  snapped_in_.resize(size);
  moving_chunks_.push_back(0);
}

NodeId NodeStore::create(const NodeSeed& seed, NodeId parent) {
  check_limit(records_.live() + 1, limits::live_nodes);
  const NodeId node = records_.acquire();
  if (node >= kinds_.size()) grow_columns();
  Record& record = records_[node];
  record.class_id = seed.class_id;
  record.serial = next_serial_++;
  record.clock = records_[parent].clock;
  for (int i = 0; i < column_count_2d; ++i) columns_[i][node] = seed.columns[i];
  for (int i = column_count_2d; i < column_count && is_3d(seed.kind); ++i) {
    columns_[i].resize(kinds_.size());
    columns_[i][node] = seed.columns[i];
  }
  kinds_[node] = seed.kind;
  presence_[node] = parent == 0 || on_stage(parent) ? 1 + static_cast<int>(records_[node].clock) : absent;
  watched_[node] = 0;
  looks_[node] = seed.look;
  moulds_[node] = std::uint64_t{parent} << 32U | seed.look;
  vars_[node] = seed.vars;
  snap(node);
  for (const Column speed : {Column::velocity_x, Column::velocity_y, Column::spin}) {
    if (get(speed, node) != 0) note_writing(node, speed);
  }
  if (parent != 0) attach(node, parent);
  if (get(Column::z, node) != 0) note_writing(node, Column::z);
  return node;
}

void NodeStore::set_clock(NodeId node, ClockKind clock) {
  records_[node].clock = clock;
  if (on_stage(node)) presence_[node] = 1 + static_cast<int>(clock);
}

void NodeStore::attach(NodeId node, NodeId parent) {
  if (is_filter(kind(node))) {
    parents_[node] = parent;
    return;
  }
  set_depth(node, records_[parent].depth + 1U);
  if (child_list_[parent] == 0) child_list_[parent] = child_lists_.acquire();
  std::vector<NodeId>& siblings = child_lists_[child_list_[parent]].nodes;
  parents_[node] = parent;
  positions_[node] = static_cast<std::uint32_t>(siblings.size());
  records_[node].detached = false;
  siblings.push_back(node);
  moulds_[parent] = 0;
  note_change(parent, watch::children);
}

void NodeStore::set_depth(NodeId node, std::uint32_t depth) {
  if (records_[node].depth == depth) return;
  check_limit(depth, limits::tree_depth);
  records_[node].depth = static_cast<std::uint16_t>(depth);
  for (const NodeId child : children(node, Effort::visit)) {
    if (child != 0) set_depth(child, depth + 1);
  }
}

void NodeStore::detach(NodeId node) {
  Record& record = records_[node];
  if (record.detached || parents_[node] == 0) return;
  record.detached = true;
  if (is_filter(kind(node))) return;
  ChildList& list = child_lists_[child_list_[parents_[node]]];
  list.nodes[positions_[node]] = 0;
  ++list.gaps;
  if (!list.listed_for_compaction) lists_with_gaps_.push_back(child_list_[parents_[node]]);
  list.listed_for_compaction = true;
  note_change(parents_[node], watch::children);
}

NodeId NodeStore::first_child(NodeId node) {
  if (child_count(node) == 0) return 0;
  ChildList& list = child_lists_[child_list_[node]];
  while (list.nodes[list.leading_gaps] == 0) ++list.leading_gaps;
  return list.nodes[list.leading_gaps];
}

void NodeStore::leave_stage(NodeId node) {
  presence_[node] = absent;
  note_change(node, watch::properties);
}

void NodeStore::reparent(NodeId node, NodeId parent) {
  detach(node);
  attach(node, parent);
  moulds_[node] = 0;
  // A tween or bind may be about to write it.
  note_writing(node, Column::z);
  snap(node);
  note_change(node, watch::properties);
}

void NodeStore::destroy(NodeId node) {
  if (records_[node].owns_look) arena_->release(looks_[node], look_size(kind(node)));
  if (child_list_[node] != 0) {
    ChildList& list = child_lists_[child_list_[node]];
    list.nodes.clear();
    list.gaps = list.leading_gaps = 0;
    list.has_z = false;
    child_lists_.release(child_list_[node]);
    child_list_[node] = 0;
  }
  records_[node] = {};
  parents_[node] = 0;
  records_.release(node);
}

void NodeStore::compact() {
  for (const std::uint32_t list : lists_with_gaps_) compact(child_lists_[list]);
  lists_with_gaps_.clear();
}

void NodeStore::compact(ChildList& list) {
  list.listed_for_compaction = false;
  // Closing the gaps touches every later child, so it waits until they are a fair share of the list.
  if (std::size_t{list.gaps} * 8 < list.nodes.size()) return;
  std::uint32_t kept = 0;
  for (const NodeId node : list.nodes) {
    // Gaps cannot be predicted, so they are written too, and then written over.
    positions_[node] = kept;
    list.nodes[kept] = node;
    kept += node != 0 ? 1 : 0;
  }
  positions_[0] = 0;
  ++compactions_;
  list.nodes.resize(kept);
  list.gaps = list.leading_gaps = 0;
}

Slot* NodeStore::writable_look(NodeId node) {
  if (!records_[node].owns_look) {
    const int size = look_size(kind(node));
    const std::uint32_t copy = arena_->allocate(size);
    std::copy_n(look(node), size, arena_->at(copy));
    looks_[node] = copy;
    moulds_[node] = 0;
    records_[node].owns_look = true;
  }
  return arena_->at(looks_[node]);
}

}  // namespace phame
