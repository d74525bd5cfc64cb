#include <algorithm>
#include <utility>

#include "world/space/picking.hpp"
#include "world/ui/navigation.hpp"
#include "world/ui/widget_input.hpp"
#include "world/ui/widget_shapes.hpp"
#include "world/world.hpp"

// What the pointer and its wheel do to widgets.

namespace phame {
namespace {

constexpr double pixels_by_notch = 48;

}  // namespace

NodeId WidgetInput::node_under_pointer() const {
  return pick_node(world_.space, world_.cameras, world_.input.pointer());
}

void WidgetInput::follow_pointer(NodeId under) {
  ui_.hover(ui_.control_at(under));
  drag();
}

void WidgetInput::focus_by_pointer(NodeId widget) {
  if (widget == focus()) return;
  if (kind(widget) == NodeKind::text_field) return ui_.click_into(widget);
  if (is_editing() && (ui_.focus_is_lent() || successor_in_menu(world_, focus()) == 0)) ui_.give_focus_back();
  // A button of a game's own display must not keep the keys that the game is played with.
  if (widget != 0 && focus() != 0 && menu_of(world_.nodes, widget) == menu_of(world_.nodes, focus()))
    ui_.set_focus(widget);
}

bool WidgetInput::press_pointer() {
  const NodeId control = ui_.control_at(node_under_pointer());
  ui_.hover(control);
  if (control == 0) focus_by_pointer(0);
  if (control == 0) return false;
  // One that is disabled still keeps the pointer from what lies behind it.
  if (!ui_.works(control)) return true;

  Ui::Gesture& gesture = ui_.gesture();
  gesture.grabbed = control;
  const Vec2 at = ui_.pointer_in(control);
  if (kind(control) == NodeKind::scroll_panel) {
    const Box thumb = scroll_bar(world_.space, control, max_scroll(world_.space, control)).thumb;
    gesture.grip = at.y >= thumb.min.y && at.y < thumb.max.y ? at.y - thumb.min.y : thumb.size().y / 2;
    drag();
    return true;
  }

  if (control != focus()) gesture.clicks = 0;
  focus_by_pointer(control);
  notify(InputNotice::Kind::pointer_down, control, world_.input.pointer());
  if (kind(control) == NodeKind::text_field) point_in_field(true);
  if (kind(control) == NodeKind::slider) {
    const SliderTrack track = slider_track(world_.space, control);
    const bool is_on_label = world_.space.text_layout(control).size.x > 0 && at.x < track.left - 2 * track.knob_radius;
    if (is_on_label) gesture.grabbed = 0;
    drag();
  }
  return true;
}

void WidgetInput::drag() {
  const NodeId control = ui_.gesture().grabbed;
  if (!ui_.works(control)) return;
  const Vec2 at = ui_.pointer_in(control);
  if (kind(control) == NodeKind::slider) {
    const SliderTrack track = slider_track(world_.space, control);
    const Slot* look = world_.nodes.look(control);
    const double first = look[look_offset(NodeKind::slider, "min")].number;
    const double range = look[look_offset(NodeKind::slider, "max")].number - first;
    set_slider(control, first + range * (at.x - track.left) / (track.right - track.left));
  } else if (kind(control) == NodeKind::text_field && control == focus()) {
    point_in_field(false);
  } else if (const double most = kind(control) == NodeKind::scroll_panel ? max_scroll(world_.space, control) : 0;
             most > 0) {
    const ScrollBar bar = scroll_bar(world_.space, control, most);
    const double travel = bar.track.size().y - bar.thumb.size().y;
    if (travel > 0) scroll_to(control, most * (at.y - ui_.gesture().grip - bar.track.min.y) / travel);
  }
}

void WidgetInput::release_pointer() {
  const NodeId control = std::exchange(ui_.gesture().grabbed, 0);
  if (!ui_.works(control) || !is_widget(kind(control))) return;
  notify(InputNotice::Kind::pointer_up, control, world_.input.pointer());
  if (ui_.control_at(node_under_pointer()) == control) activate(control, world_.input.pointer());
}

bool WidgetInput::turn_wheel(double notches) {
  bool is_taken = false;
  for (NodeId node = node_under_pointer(); node != 0; node = world_.nodes.parent(node)) {
    if (kind(node) != NodeKind::scroll_panel || !ui_.works(node)) continue;
    // One that is at its end hands the wheel to the one around it, but never to the game.
    is_taken = true;
    if (scroll_to(node, world_.nodes.look(node)[scroll_at].number + notches * pixels_by_notch)) break;
  }
  return is_taken;
}

}  // namespace phame
