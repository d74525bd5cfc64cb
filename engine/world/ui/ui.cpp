#include "world/ui/ui.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/hasher.hpp"
#include "base/utf8.hpp"
#include "schema/buttons.hpp"
#include "world/nodes/properties.hpp"
#include "world/saving/archive.hpp"
#include "world/ui/layout.hpp"
#include "world/ui/widget_shapes.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

bool is_visible(const NodeStore& nodes, NodeId node) { return nodes.look(node)[look_offset("visible")].flag(); }

/// Whether it is seen, and lies within no other row, column or widget.
bool is_shown_root(const NodeStore& nodes, NodeId node) {
  for (NodeId above = nodes.parent(node); above != 0; above = nodes.parent(above)) {
    if (is_ui(nodes.kind(above)) || !is_visible(nodes, above)) return false;
  }
  return true;
}

/// Tweens, speeds and clips write with no store.
bool changes_by_itself(const World& world, NodeId node) {
  const NodeStore& nodes = world.nodes;
  for (std::uint32_t id = nodes.record(node).first_driver; id != 0; id = world.drivers[id].next_on_node) {
    if (world.drivers.motions()[id].timeline != 0) return true;
  }
  const bool is_sized = wholly_given(nodes.look(node) + look_offset("size"));
  return (nodes.kind(node) == NodeKind::movie_clip && !is_sized) || nodes.get(Column::velocity_x, node) != 0 ||
         nodes.get(Column::velocity_y, node) != 0 || nodes.get(Column::spin, node) != 0;
}

void move_to_place(World& world, const Placing& placing) {
  for (const Column axis : {Column::x, Column::y}) {
    const double wanted = placing.position[static_cast<int>(axis)];
    if (world.nodes.get(axis, placing.node) == wanted || !std::isfinite(wanted)) continue;
    store_slot(world, placing.node, Bank::column, static_cast<std::uint32_t>(axis), {wanted});
    world.nodes.snap(placing.node);
  }
}

}  // namespace

void Ui::add(NodeId node) {
  all_.push_back(node);
  is_unsettled_ = true;
}

void Ui::note_store(NodeId node, Bank bank, std::uint32_t offset, Slot before) {
  const NodeStore& nodes = world_.nodes;
  if (bank == Bank::column) {
    if (offset != static_cast<std::uint32_t>(Column::alpha)) note_change(nodes, node);
    return;
  }
  const NodeKind kind = nodes.kind(node);
  const Slot value = nodes.look(node)[offset];
  const auto is_text = [](Slot slot) { return slot.is(Tag::text) || slot.is(Tag::constant_text); };
  // A bound text is made anew in every tick.
  if (is_text(value) && is_text(before) && world_.heap.text(value) == world_.heap.text(before)) return;

  note_change(nodes, node);
  if (offset == look_offset("visible") && (is_ui(kind) || nodes.has_children(node))) unsettle();
  if (!nodes.on_stage(node)) return;
  if (can_hold_focus(kind) && offset == focused_at(kind)) note_focused(node);
  if (kind == NodeKind::text_field && offset == widget_value_at && node == focus_) {
    const std::size_t end = character_count(world_.heap.text(value));
    // As far from the end as it was, so that a game can tidy a text while it is typed.
    const std::size_t old_end = is_text(before) ? character_count(world_.heap.text(before)) : 0;
    const std::size_t after_caret = old_end - std::min<std::size_t>(editing_.selection.caret, old_end);
    const std::size_t caret = end - std::min(after_caret, end);
    select(LineEditor(world_.heap.text(value), {caret, caret}).selection(), editing_.shift);
  }
}

bool Ui::lay_out_within(NodeId node, bool moves) {
  NodeStore& nodes = world_.nodes;
  nodes.start_watching(node, watch::layout);
  watched_.push_back(node);
  if (!is_visible(nodes, node)) return false;
  const NodeKind kind = nodes.kind(node);
  if (can_hold_focus(kind)) is_shown_ = true;
  if (kind == NodeKind::scroll_panel && moves) {
    const double scroll = nodes.look(node)[scroll_at].number;
    const double kept = std::clamp(scroll, 0.0, max_scroll(world_.space, node));
    if (kept != scroll) store_slot(world_, node, Bank::look, scroll_at, {kept});
  }
  if (is_layout(kind)) {
    for (const Placing& placing : arrange(world_.space, node)) {
      if (moves) move_to_place(world_, placing);
    }
  }
  bool is_restless = changes_by_itself(world_, node);
  if (holds_3d(kind)) return is_restless;
  for (const NodeId child : nodes.children(node)) {
    if (child != 0 && lay_out_within(child, moves)) is_restless = true;
  }
  return is_restless;
}

bool Ui::lay_out(bool moves) {
  for (const NodeId node : watched_) world_.nodes.stop_watching(node, watch::layout);
  watched_.clear();
  world_.space.ui_sizes().forget_stretches();
  hover_finder_.clear();
  bool is_restless = false;
  for (const NodeId node : all_) {
    if (!world_.nodes.on_stage(node) || !is_shown_root(world_.nodes, node)) continue;
    is_shown_ = false;
    if (lay_out_within(node, moves)) is_restless = true;
    if (is_shown_) hover_finder_.add_root(world_.nodes, node);
  }
  is_shown_ = hover_finder_.has_roots();
  return is_restless;
}

void Ui::settle_value(NodeId node) {
  const Slot* look = world_.nodes.look(node);
  if (world_.nodes.kind(node) == NodeKind::slider) {
    const auto [lowest, highest] = std::minmax(look[look_offset(NodeKind::slider, "min")].number,
                                               look[look_offset(NodeKind::slider, "max")].number);
    const double value = look[widget_value_at].number;
    if (value < lowest || value > highest)
      store_slot(world_, node, Bank::look, widget_value_at, {value < lowest ? lowest : highest});
  } else if (world_.nodes.kind(node) == NodeKind::text_field) {
    const std::string_view text = world_.heap.text(look[widget_value_at]);
    if (const std::string line = as_one_line(text, text.size()); line != text)
      store_slot(world_, node, Bank::look, widget_value_at, world_.heap.make_text(line));
  }
}

void Ui::settle() {
  const NodeStore& nodes = world_.nodes;
  std::erase_if(all_, [&nodes](NodeId node) { return !nodes.on_stage(node); });
  was_paused_ = world_.is_paused(ClockKind::game);
  for (const NodeId node : all_) settle_value(node);
  settle_focus();
  if (!nodes.on_stage(displaced_)) displaced_ = 0;
  if (!works(gesture_.grabbed)) gesture_.grabbed = 0;
  if (!works(gesture_.pushed)) gesture_.pushed = 0;

  const bool is_restless = lay_out(true);
  if (std::exchange(focus_is_new_, false) && focus_ != 0) {
    is_unsettled_ = false;
    reveal(focus_);
    if (is_unsettled_) lay_out(true);
  }
  if (nodes.kind(focus_) == NodeKind::text_field) {
    const double since = editing_.since;
    select(editing_.selection, editing_.shift);
    editing_.since = since;
  }
  if (!is_shown_) gesture_ = {};
  if (!is_shown_ || !world_.nodes.on_stage(hovered_)) hovered_ = 0;
  is_unsettled_ = is_restless;
  world_.invalidate_indexes();
}

void Ui::settle_hover() { hovered_ = world_.input.pointer_has_moved() ? hover_finder_.find(world_, hovered_ != 0) : 0; }

Vec2 Ui::pointer_in(NodeId node) const {
  const ScreenFrame frame = world_.cameras.screen_frame(node);
  return frame.to_screen.undo(world_.input.pointer()) - frame.box.min;
}

NodeId Ui::control_at(NodeId under) const {
  const NodeStore& nodes = world_.nodes;
  for (NodeId node = under; node != 0; node = nodes.parent(node)) {
    if (is_widget(nodes.kind(node))) return node;
    const bool is_on_bar = nodes.kind(node) == NodeKind::scroll_panel &&
                           pointer_in(node).x >= world_.space.size(node).x - scroll_bar_width;
    if (is_on_bar && max_scroll(world_.space, node) > 0) return node;
  }
  return 0;
}

bool Ui::is_pressed(NodeId node) const {
  const NodeKind kind = world_.nodes.kind(node);
  const bool is_dragged = kind == NodeKind::slider || kind == NodeKind::scroll_panel;
  return node == gesture_.pushed || (node == gesture_.grabbed && (is_dragged || node == hovered_));
}

double Ui::now() const { return world_.globals[engine_global::real_time].number; }

void Ui::select(Selection selection, double shift) {
  const TextLayout& layout = world_.space.text_layout(focus_);
  const double room = std::max(inner_box(world_.space, focus_).size().x, 0.0);
  const double caret = layout.caret_x(selection.caret);
  shift = std::min(std::clamp(shift, caret - room, caret), layout.size.x - room);
  editing_ = {selection, shift > 0 && !layout.spans.empty() ? shift : 0, now()};
}

std::string Ui::selected(NodeId field) const {
  if (field != focus_) return {};
  return LineEditor(world_.heap.text(world_.nodes.look(field)[widget_value_at]), editing_.selection).selected();
}

bool Ui::shows_caret() const {
  constexpr double share_lit = 0.6;
  return std::fmod(now() - editing_.since, 1.0) < share_lit;
}

bool Ui::admit(InputEvent& event) const {
  if (event.kind < InputEvent::Kind::paste) return true;
  event.text = as_one_line(event.text, limits::field_characters.most);
  return world_.nodes.kind(focus_) == NodeKind::text_field &&
         (event.kind != InputEvent::Kind::paste || !event.text.empty());
}

void Ui::hash(Hasher& hasher) const {
  if (!is_shown_) return;
  for (const NodeId node : {focus_, hovered_, gesture_.grabbed, gesture_.pushed})
    hasher.add(world_.nodes.record(node).serial);
  hasher.add(std::uint64_t{editing_.selection.anchor});
  hasher.add(std::uint64_t{editing_.selection.caret});
  hasher.add(editing_.shift);
  if (focus_is_lent_) hasher.add(std::uint64_t{1});
  if (gesture_.key) hasher.add(gesture_.repeats_at);
}

void Ui::describe(Archive& archive) {
  const auto control = [&](std::string_view key, NodeId& node) {
    archive.node(key, node);
    if (!archive.is_reading() || node == 0) return;
    require_fit(can_hold_focus(world_.nodes.kind(node)), "a node is not a widget");
    // Settling lets go of one that has left.
    if (!world_.nodes.on_stage(node)) node = 0;
  };
  control("focus", focus_);
  control("displaced", displaced_);
  control("hovered", hovered_);
  control("grabbed", gesture_.grabbed);
  control("pushed", gesture_.pushed);
  archive.number("grip", gesture_.grip, -Archive::largest);
  archive.maybe("key", gesture_.key, [](Archive& part, InputId& key) {
    Slot input = Slot::whole(key);
    part.value("input", input, Type::input);
    key = input.integer();
  });
  archive.number("repeats_at", gesture_.repeats_at, 0);
  archive.whole("clicks", gesture_.clicks);
  archive.number("clicked_at", gesture_.clicked_at, 0);
  archive.whole("anchor", editing_.selection.anchor);
  archive.whole("caret", editing_.selection.caret);
  archive.number("shift", editing_.shift, 0);
  archive.number("edited_at", editing_.since, 0);
  archive.flag("focus_is_new", focus_is_new_);
  archive.flag("focus_is_lent", focus_is_lent_);
  archive.flag("was_paused", was_paused_);
  archive.flag("unsettled", is_unsettled_);
  if (archive.is_reading()) lay_out(false);
}

}  // namespace phame
