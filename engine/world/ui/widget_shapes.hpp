#pragma once

#include <string_view>

#include "text/text_layout.hpp"
#include "world/space/box.hpp"
#include "world/ui/ui_looks.hpp"

// Where the parts of a widget lie, from its top left. Input and drawing both go by these.

namespace phame {

class Heap;
class Space;

struct WidgetText {
  std::string_view text;
  TextStyle style;
};

/// Its label, or a text field's value unless that is empty.
WidgetText widget_text(NodeKind kind, const Slot* look, const Heap& heap, const Font* font);

/// Its font size, by which its parts are measured.
double widget_em(const Slot* look);
/// The size that just holds it.
Vec2 widget_size(const Space& space, NodeId widget);
/// Within its padding.
Box inner_box(const Space& space, NodeId node);
Box toggle_switch(const Space& space, NodeId toggle);

struct SliderTrack {
  /// The knob's centre runs from the one to the other.
  double left;
  double right;
  double knob_radius;
};
SliderTrack slider_track(const Space& space, NodeId slider);
/// From 0 at `min` to 1 at `max`.
double slider_fraction(const Slot* look);

inline constexpr double scroll_bar_width = 14;
struct ScrollBar {
  Box track;
  Box thumb;
};
/// `most` is its `max_scroll`, which is above 0.
ScrollBar scroll_bar(const Space& space, NodeId panel, double most);

}  // namespace phame
