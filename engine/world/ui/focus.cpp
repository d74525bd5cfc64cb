#include <algorithm>
#include <cmath>

#include "base/utf8.hpp"
#include "world/nodes/properties.hpp"
#include "world/ui/navigation.hpp"
#include "world/ui/ui.hpp"
#include "world/ui/widget_shapes.hpp"
#include "world/world.hpp"

// A widget that is `focused` while it cannot work keeps that, so a menu that is shown again is as it was left. Of those
// that do work, only one is.

namespace phame {
namespace {

bool is_disabled(const NodeStore& nodes, NodeId node) {
  return is_ui(nodes.kind(node)) && !skin_of(nodes, node).enabled;
}

void write_focused(World& world, NodeId node, bool focused) {
  world.nodes.writable_look(node)[focused_at(world.nodes.kind(node))] = Slot::of(focused);
}

}  // namespace

bool Ui::world_allows(NodeId node) const {
  return world_.nodes.on_stage(node) && !world_.is_paused(world_.nodes.record(node).clock);
}

NodeId Ui::obstacle_of(NodeId node) const {
  const NodeStore& nodes = world_.nodes;
  while (node != 0 && nodes.look(node)[look_offset("visible")].flag() && !is_disabled(nodes, node))
    node = nodes.parent(node);
  return node;
}

bool Ui::is_enabled(NodeId node) const {
  while (node != 0 && !is_disabled(world_.nodes, node)) node = world_.nodes.parent(node);
  return node == 0;
}

bool Ui::wants_focus(NodeId node) const {
  const NodeKind kind = world_.nodes.kind(node);
  return can_hold_focus(kind) && world_.nodes.look(node)[focused_at(kind)].number == 1;
}

NodeId Ui::capturer() const {
  const NodeStore& nodes = world_.nodes;
  const auto found = std::ranges::find_if(all_, [&](NodeId node) {
    return nodes.kind(node) == NodeKind::button && nodes.look(node)[capturing_at].flag() && works(node);
  });
  return found != all_.end() ? *found : 0;
}

void Ui::move_focus(NodeId node) {
  if (node == focus_) return;
  if (node == 0 || node == displaced_) {
    displaced_ = 0;
  } else if (works(focus_) && menu_of(world_.nodes, node) != menu_of(world_.nodes, focus_)) {
    displaced_ = focus_;
  }
  focus_ = node;
  focus_is_lent_ = false;
  focus_is_new_ = is_unsettled_ = true;
  editing_ = {};
  if (world_.nodes.kind(node) != NodeKind::text_field) return;
  const std::size_t end = character_count(world_.heap.text(world_.nodes.look(node)[widget_value_at]));
  editing_ = {{end, end}, 0, now()};
}

void Ui::set_focus(NodeId node) {
  if (node == 0 && focus_ != 0) write_focused(world_, focus_, false);
  if (node != 0) write_focused(world_, node, true);
  node != 0 ? note_focused(node) : move_focus(0);
}

void Ui::click_into(NodeId field) {
  const bool is_lent = focus_is_lent_ || !works(focus_);
  set_focus(field);
  focus_is_lent_ = is_lent;
  if (is_lent) displaced_ = 0;
}

void Ui::give_focus_back() { set_focus(works(displaced_) ? displaced_ : 0); }

void Ui::note_focused(NodeId node) {
  if (!wants_focus(node)) return move_focus(node == focus_ ? 0 : focus_);
  const NodeId obstacle = obstacle_of(node);
  for (const NodeId other : all_) {
    const bool is_rival = other != node && wants_focus(other) && obstacle_of(other) == obstacle &&
                          world_allows(other) == world_allows(node);
    if (is_rival) write_focused(world_, other, false);
  }
  // One that is being made may not have all its values yet, and is left to phase 6.
  const NodeStore::Record& record = world_.nodes.record(node);
  if (!record.initialising && !record.awaits_initialising && works(node)) move_focus(node);
}

NodeId Ui::stand_in_for(NodeId node) const {
  const NodeStore& nodes = world_.nodes;
  if (node == focus_ || !wants_focus(node) || obstacle_of(node) != node) return 0;
  // A hidden field, as for chat, waits to be shown.
  if (nodes.kind(node) == NodeKind::text_field && !is_disabled(nodes, node)) return 0;
  const NodeId menu = menu_of(nodes, node);
  const auto is_in_menu = [&](NodeId other) { return works(other) && menu_of(nodes, other) == menu; };
  return is_in_menu(focus_) || is_in_menu(displaced_) ? 0 : successor_in_menu(world_, node);
}

void Ui::settle_focus() {
  NodeId newcomer = 0;
  for (const NodeId node : all_) {
    if (node != focus_ && wants_focus(node) && works(node)) newcomer = node;
  }
  if (newcomer != 0) return set_focus(newcomer);
  for (const NodeId node : all_) {
    if (const NodeId stand_in = stand_in_for(node)) {
      write_focused(world_, node, false);
      return set_focus(stand_in);
    }
  }
  if (focus_ == 0 || works(focus_)) return;

  // A pad must not be left with nothing to move from.
  if (const NodeId heir = neighbour_in_menu(world_, focus_)) {
    write_focused(world_, focus_, false);
    return set_focus(heir);
  }
  works(displaced_) ? set_focus(displaced_) : move_focus(0);
}

void Ui::reveal(NodeId node) {
  const Space& space = world_.space;
  Vec2 scrolled{0, 0};
  for (NodeId panel = world_.nodes.parent(node); panel != 0; panel = world_.nodes.parent(panel)) {
    if (world_.nodes.kind(panel) != NodeKind::scroll_panel) continue;
    const Box box = space.transform_between(node, panel).apply(space.box(node)).moved(scrolled - space.box(panel).min);
    const Box inner = inner_box(space, panel);
    // Of one that is too tall, the top.
    const double by = std::min(std::max(box.max.y - inner.max.y, 0.0), box.min.y - inner.min.y);
    if (!std::isnormal(by)) continue;
    store_slot(world_, panel, Bank::look, scroll_at, {world_.nodes.look(panel)[scroll_at].number + by});
    scrolled.y -= by;
  }
}

}  // namespace phame
