#pragma once

#include "world/nodes/node_store.hpp"

// The properties that rows, columns and widgets have in common.

namespace phame {

struct UiSkin {
  Color background;
  double corner_radius;
  double stroke;
  Color stroke_color;
  Vec2 padding;
  bool enabled;
};

template <NodeKind kind>
UiSkin skin_of(const Slot* look) {
  return {read_color(look + look_offset(kind, "background")), look[look_offset(kind, "corner_radius")].number,
          look[look_offset(kind, "stroke")].number,           read_color(look + look_offset(kind, "stroke_color")),
          read_vec2(look + look_offset(kind, "padding")),     look[look_offset(kind, "enabled")].flag()};
}

inline UiSkin skin_of(NodeKind kind, const Slot* look) {
  return is_widget(kind) ? skin_of<NodeKind::button>(look) : skin_of<NodeKind::row>(look);
}
inline UiSkin skin_of(const NodeStore& nodes, NodeId node) { return skin_of(nodes.kind(node), nodes.look(node)); }

constexpr bool can_hold_focus(NodeKind kind) { return is_widget(kind) || kind == NodeKind::scroll_panel; }

constexpr std::uint32_t focused_at(NodeKind kind) {
  return is_widget(kind) ? look_offset(NodeKind::button, "focused") : look_offset(NodeKind::scroll_panel, "focused");
}
constexpr std::uint32_t focus_color_at(NodeKind kind) {
  return is_widget(kind) ? look_offset(NodeKind::button, "focus_color")
                         : look_offset(NodeKind::scroll_panel, "focus_color");
}

inline constexpr std::uint32_t widget_value_at = look_offset(NodeKind::slider, "value");
inline constexpr std::uint32_t capturing_at = look_offset(NodeKind::button, "capturing");
inline constexpr std::uint32_t scroll_at = look_offset(NodeKind::scroll_panel, "scroll");

static_assert(widget_value_at == look_offset(NodeKind::toggle, "value") &&
              widget_value_at == look_offset(NodeKind::text_field, "value"));
static_assert(look_offset(NodeKind::button, "text") == look_offset(NodeKind::text, "text") &&
              look_offset(NodeKind::button, "font") == look_offset(NodeKind::text, "font"));
static_assert(look_offset(NodeKind::row, "align") == look_offset(NodeKind::column, "align") &&
              look_offset(NodeKind::row, "align") == look_offset(NodeKind::scroll_panel, "align"));

/// A row or column with no fill and no size of its own, which the pointer passes through as it does a group.
inline bool only_arranges(NodeKind kind, const Slot* look) {
  if (kind != NodeKind::row && kind != NodeKind::column) return false;
  const Slot* size = look + look_offset("size");
  return !(skin_of(kind, look).background.a > 0) && (size[0].is(Tag::unset) || size[1].is(Tag::unset));
}

}  // namespace phame
