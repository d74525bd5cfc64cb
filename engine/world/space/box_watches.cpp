#include "world/space/box_watches.hpp"

#include <utility>

#include "world/space/set_index.hpp"

namespace phame {

void BoxWatches::add(NodeId node, std::uint8_t what, Watcher watcher) {
  nodes_->effort().add(Effort::visit);
  if (2 * node >= heads_.size()) heads_.resize(2 * std::size_t{nodes_->end()});
  const auto added = static_cast<std::uint32_t>(watches_.size());
  watches_.push_back({watcher, node, std::exchange(head(node, what), added)});
  nodes_->start_watching(node, what);
}

void BoxWatches::watch_pivot(NodeId node, Watcher watcher) {
  for (; node != 0; node = nodes_->parent(node)) add(node, watch::properties, watcher);
}

void BoxWatches::watch_hitbox(NodeId node, Watcher watcher) {
  if (!space_->hitbox_follows_children(node)) return;
  add(node, watch::children, watcher);
  for (const NodeId child : nodes_->children(node)) {
    if (child == 0) continue;
    add(child, watch::properties, watcher);
    watch_hitbox(child, watcher);
  }
}

void BoxWatches::deliver_changes() {
  for (const NodeStore::Change change : nodes_->changes()) {
    for (std::uint32_t at = std::exchange(head(change.node, change.what), 0); at != 0; at = watches_[at].next) {
      const Watcher watcher = watches_[at].watcher;
      watcher.index->mark_stale(watcher.entry);
    }
  }
  nodes_->changes().clear();
}

void BoxWatches::clear() {
  for (const Watch& made : std::span(watches_).subspan(1)) {
    head(made.node, watch::properties) = head(made.node, watch::children) = 0;
    nodes_->stop_watching(made.node, watch::properties | watch::children);
  }
  watches_.resize(1);
  nodes_->changes().clear();
}

}  // namespace phame
