#include "world/ui/widget_shapes.hpp"

#include <algorithm>
#include <cmath>

#include "world/space/space.hpp"
#include "world/values/heap.hpp"

namespace phame {
namespace {

// In ems.
constexpr double label_gap = 1;
constexpr Vec2 switch_size{2.1, 1.15};
constexpr double track_length = 8;
constexpr double knob_size = 0.9;
constexpr double field_width = 11;

/// With the gap after it.
double label_room(const Space& space, NodeId widget) {
  const double width = space.text_layout(widget).size.x;
  return width > 0 ? width + label_gap * widget_em(space.nodes().look(widget)) : 0;
}

}  // namespace

WidgetText widget_text(NodeKind kind, const Slot* look, const Heap& heap, const Font* font) {
  WidgetText shown{heap.text(look[look_offset(NodeKind::button, "text")]),
                   {.font_size = widget_em(look), .font = font}};
  const double align = kind == NodeKind::button ? look[look_offset(NodeKind::button, "align")].number : 0;
  if (align > 0) shown.style.align = static_cast<Align>(align);
  if (kind == NodeKind::text_field && !heap.text(look[widget_value_at]).empty()) {
    shown.text = heap.text(look[widget_value_at]);
    shown.style.with_spans = true;
  }
  return shown;
}

double widget_em(const Slot* look) {
  const double size = look[look_offset(NodeKind::button, "font_size")].number;
  return size > 0 ? size : 0;
}

Vec2 widget_size(const Space& space, NodeId widget) {
  const double em = widget_em(space.nodes().look(widget));
  Vec2 content = space.text_layout(widget).size;
  switch (space.nodes().kind(widget)) {
    case NodeKind::toggle: content.x = label_room(space, widget) + switch_size.x * em; break;
    case NodeKind::slider: content.x = label_room(space, widget) + track_length * em; break;
    case NodeKind::text_field: content.x = field_width * em; break;
    default: break;
  }
  // Whole pixels, so that those in a row or column are all as sharp as the first.
  return Vec2{std::ceil(content.x), std::ceil(content.y)} + skin_of(space.nodes(), widget).padding * 2.0;
}

Box inner_box(const Space& space, NodeId node) {
  const Vec2 padding = skin_of(space.nodes(), node).padding;
  return {padding, space.size(node) - padding};
}

Box toggle_switch(const Space& space, NodeId toggle) {
  const Box inner = inner_box(space, toggle);
  const Vec2 size = switch_size * widget_em(space.nodes().look(toggle));
  const Vec2 corner{inner.max.x - size.x, inner.centre().y - size.y / 2};
  return {corner, corner + size};
}

SliderTrack slider_track(const Space& space, NodeId slider) {
  const Box inner = inner_box(space, slider);
  const double em = widget_em(space.nodes().look(slider));
  const double label = label_room(space, slider);
  // Half of a wide one, so that the tracks of a column line up whatever their labels.
  const double wanted = label > 0 ? std::max(inner.size().x / 2, track_length * em) : inner.size().x;
  const double length = std::max(std::min(wanted, inner.size().x - label), 2 * em);
  const double radius = knob_size * em / 2;
  return {inner.max.x - length + radius, inner.max.x - radius, radius};
}

double slider_fraction(const Slot* look) {
  const double least = look[look_offset(NodeKind::slider, "min")].number;
  const double range = look[look_offset(NodeKind::slider, "max")].number - least;
  const double fraction = range != 0 ? (look[widget_value_at].number - least) / range : 0;
  return fraction > 0 ? std::min(fraction, 1.0) : 0;
}

ScrollBar scroll_bar(const Space& space, NodeId panel, double most) {
  constexpr double margin = 4;
  constexpr double shortest_thumb = 24;
  const Vec2 size = space.size(panel);
  const Box track{{size.x - scroll_bar_width, margin}, {size.x, size.y - margin}};
  const double room = track.size().y;
  const double length = std::min(std::max(room * size.y / (size.y + most), shortest_thumb), room);
  const double scroll = std::clamp(space.nodes().look(panel)[scroll_at].number, 0.0, most);
  const double top = margin + (room - length) * scroll / most;
  return {track, {{track.min.x, top}, {track.max.x, top + length}}};
}

}  // namespace phame
