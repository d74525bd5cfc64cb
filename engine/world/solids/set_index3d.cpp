#include "world/solids/set_index3d.hpp"

namespace phame {
namespace {

/// Building a tree costs about as much as trying each of its boxes this many times.
constexpr std::size_t tries_per_build = 32;
/// So few are scanned faster than searched.
constexpr std::size_t few_entries = 16;

Bounds hull(const SetIndex3d::Entry& entry) {
  Bounds all = entry.bounds;
  if (entry.scene != 0) all.include(entry.pivot);
  return all;
}

}  // namespace

void SetIndex3d::update(const NodeSet& set) {
  last_parent_ = 0;
  for (const std::uint32_t number : stale_) {
    is_stale_[number] = 0;
    place(entries_[number]);
    if (number >= tree_size_) continue;
    tree_.move(number, hull(entries_[number]));
    tree_is_stretched_ = true;
  }
  stale_.clear();

  if (entries_.size() < set.members.size()) {
    numbers_.resize(nodes_->end());
    is_stale_.resize(set.members.size());
    for (const NodeId node : set.members.subspan(entries_.size())) {
      numbers_[node] = static_cast<std::uint32_t>(entries_.size());
      place(entries_.emplace_back(Entry{.node = node}));
    }
  }
  // Searches of a stretched tree are counted whole, though most of that work is not waste.
  const std::size_t patience = tree_size_ == 0 ? tries_per_build / 4 : tries_per_build * 2;
  if (entries_.size() > few_entries && wasted_ > entries_.size() * patience) build_tree();
}

void SetIndex3d::discard() {
  entries_.clear();
  stale_.clear();
  is_stale_.clear();
  tree_size_ = wasted_ = 0;
  tree_is_stretched_ = false;
}

void SetIndex3d::note_change(NodeId node, bool moved) {
  nodes_->effort().add((1 + space_->models().bent_together(node).size()) * Effort::visit);
  if (moved) mark_descendants(node);
  for (const NodeId part : space_->models().bent_together(node)) mark_stale(part);
  mark_stale(node);
  for (node = nodes_->parent(node); space_->bounds_follow_children(node); node = nodes_->parent(node)) mark_stale(node);
}

void SetIndex3d::mark_stale(NodeId node) {
  if (node >= numbers_.size()) return;
  const std::uint32_t number = numbers_[node];
  if (number >= entries_.size() || entries_[number].node != node || is_stale_[number] != 0) return;
  is_stale_[number] = 1;
  stale_.push_back(number);
}

void SetIndex3d::mark_descendants(NodeId node) {
  for (const NodeId child : nodes_->children(node, Effort::visit)) {
    if (child == 0) continue;
    mark_stale(child);
    mark_descendants(child);
  }
}

void SetIndex3d::place(Entry& entry) {
  nodes_->effort().add(2 * Effort::placing_3d);
  const NodeId node = entry.node;
  entry = {.node = node};
  if (!nodes_->on_stage(node) || !is_3d(nodes_->kind(node))) return;
  const NodeId parent = nodes_->parent(node);
  if (parent != last_parent_) {
    last_parent_ = parent;
    last_transform_ = space_->transform(parent);
    for (last_scene_ = parent; is_3d(nodes_->kind(last_scene_)); last_scene_ = nodes_->parent(last_scene_)) {
      nodes_->start_watching(last_scene_, watch::properties);
    }
  }
  const Matrix local = local_transform(read_pose3d(*nodes_, node));
  const Matrix transform = parent == last_scene_ ? local : last_transform_ * local;
  entry = {node, last_scene_, transform[3], space_->bounds(node, transform)};
  watch_parts(node);
  for (const NodeId part : space_->models().bent_together(node)) nodes_->start_watching(part, watch::properties);
}

void SetIndex3d::watch_parts(NodeId node) {
  nodes_->start_watching(node, watch::properties);
  if (!space_->bounds_follow_children(node)) return;
  nodes_->start_watching(node, watch::children);
  for (const NodeId child : nodes_->children(node, Effort::visit)) {
    if (child != 0) watch_parts(child);
  }
}

void SetIndex3d::build_tree() {
  hulls_.clear();
  for (const Entry& entry : entries_) hulls_.push_back(hull(entry));
  tree_.build(hulls_);
  tree_size_ = entries_.size();
  tree_is_stretched_ = false;
  wasted_ = 0;
}

}  // namespace phame
