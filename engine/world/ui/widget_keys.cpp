#include <algorithm>
#include <array>
#include <cmath>

#include "compile/program/names_to_values.hpp"
#include "schema/buttons.hpp"
#include "world/space/picking.hpp"
#include "world/ui/navigation.hpp"
#include "world/ui/widget_input.hpp"
#include "world/ui/widget_shapes.hpp"
#include "world/world.hpp"

// What keys and the pad do to the focus, and to widgets other than text fields.

namespace phame {
namespace {

struct DirectionKeys {
  std::array<std::string_view, 3> names;
  int axis;
  bool forwards;
};

constexpr auto direction_keys = std::to_array<DirectionKeys>({
    {{"left", "pad_left", "pad_stick_left"}, 0, false},
    {{"right", "pad_right", "pad_stick_right"}, 0, true},
    {{"up", "pad_up", "pad_stick_up"}, 1, false},
    {{"down", "pad_down", "pad_stick_down"}, 1, true},
});
constexpr auto pushing_keys = std::to_array<std::string_view>({"enter", "keypad_enter", "space", "pad_a"});

constexpr double pixels_by_key = 40;
/// Of the panel's height, so that the last line stays in sight.
constexpr double page_share = 0.9;
constexpr double keys_across_slider = 20;

}  // namespace

std::optional<InputId> WidgetInput::button_of(InputId input) const {
  return input < button_count ? input : find_button(input_name(world_.program, input));
}

bool WidgetInput::is_down(InputId left, InputId right) const {
  const InputState& input = world_.input;
  return input.held(left) || input.taken(left) || input.held(right) || input.taken(right);
}

bool WidgetInput::shift_is_down() const { return is_down(*find_button("left_shift"), *find_button("right_shift")); }

bool WidgetInput::control_is_down() const {
  return is_down(*find_button("left_ctrl"), *find_button("right_ctrl")) ||
         is_down(*find_button("left_meta"), *find_button("right_meta"));
}

bool WidgetInput::takes_tilt(InputId input) const {
  const auto has_it = [input](const DirectionKeys& keys) { return find_button(keys.names.back()) == input; };
  return ui_.capturer() != 0 || (focus() != 0 && std::ranges::any_of(direction_keys, has_it));
}

bool WidgetInput::press_key(InputId key, bool is_repeat) {
  const std::string_view name = button_name(key);
  if (name == "tab") return press_tab();
  const NodeId widget = focus();
  if (widget == 0) return false;
  if ((name == "page_up" || name == "page_down") && press_page(name == "page_down")) return true;
  if (is_editing() && press_in_field(key, is_repeat)) return true;

  for (const DirectionKeys& keys : direction_keys) {
    if (std::ranges::find(keys.names, name) == keys.names.end()) continue;
    press_direction(keys.axis, keys.forwards);
    return true;
  }
  if (kind(widget) == NodeKind::slider && (name == "home" || name == "end")) {
    const int end = name == "home" ? look_offset(NodeKind::slider, "min") : look_offset(NodeKind::slider, "max");
    set_slider(widget, world_.nodes.look(widget)[end].number);
    return true;
  }
  if (std::ranges::find(pushing_keys, name) == pushing_keys.end()) return false;
  if (!is_repeat && (kind(widget) == NodeKind::button || kind(widget) == NodeKind::toggle)) {
    ui_.gesture().pushed = widget;
    activate(widget, screen_centre(world_.space, world_.cameras, widget));
  }
  return true;
}

bool WidgetInput::press_tab() {
  // With no menu in use, the key is the game's if it has bound it.
  const auto has_tab = [this](const auto& action) {
    return std::ranges::count(world_.input.bindings(action.first), *find_button("tab")) != 0;
  };
  if (focus() == 0 && std::ranges::any_of(world_.scene->actions, has_tab)) return false;
  const NodeId next = next_in_order(world_, focus(), !shift_is_down());
  if (next == 0) return false;
  ui_.set_focus(next);
  if (is_editing()) edit(InputEvent::Kind::select_all);
  return true;
}

void WidgetInput::press_direction(int axis, bool forwards) {
  const NodeId widget = focus();
  const Slot* look = world_.nodes.look(widget);
  const double sign = forwards ? 1 : -1;
  if (kind(widget) == NodeKind::slider && axis == 0) {
    const double first = look[look_offset(NodeKind::slider, "min")].number;
    const double range = look[look_offset(NodeKind::slider, "max")].number - first;
    const double step = std::abs(look[look_offset(NodeKind::slider, "step")].number);
    if (step > 0) return set_slider(widget, look[widget_value_at].number + sign * std::copysign(step, range));
    const double stop = std::round(slider_fraction(look) * keys_across_slider) + sign;
    return set_slider(widget, first + range * stop / keys_across_slider);
  }
  const bool scrolls = kind(widget) == NodeKind::scroll_panel && axis == 1;
  if (scrolls && scroll_to(widget, look[scroll_at].number + sign * pixels_by_key)) return;
  const FocusMove move = next_in_direction(world_, widget, axis, forwards);
  if (axis == 1 && scroll_towards(move.goes_round ? 0 : move.to, forwards)) return;
  if (move.to != 0) ui_.set_focus(move.to);
}

bool WidgetInput::scroll_towards(NodeId next, bool forwards) {
  const NodeStore& nodes = world_.nodes;
  const Space& space = world_.space;
  const double sign = forwards ? 1 : -1;
  const auto front = [forwards](const Box& box) { return forwards ? box.max.y : -box.min.y; };
  for (NodeId panel = nodes.parent(focus()); panel != 0; panel = nodes.parent(panel)) {
    if (kind(panel) != NodeKind::scroll_panel) continue;
    const auto box_of = [&](NodeId node) { return space.transform_between(node, panel).apply(space.box(node)); };
    const Box window = inner_box(space, panel).moved(space.box(panel).min);
    const double scroll = nodes.look(panel)[scroll_at].number;
    const double own = front(box_of(focus()));
    if (next != 0 && nodes.is_within(next, panel)) {
      // A jump to it could pass over something unseen.
      const double start = front(box_of(next)) - box_of(next).size().y;
      const bool is_far = start > front(window) && start - own > window.size().y;
      return is_far && scroll_to(panel, scroll + sign * pixels_by_key);
    }
    const double end = front(window) + (forwards ? max_scroll(space, panel) - scroll : scroll);
    if (end - own >= 1 && scroll_to(panel, scroll + sign * pixels_by_key)) return true;
  }
  return false;
}

bool WidgetInput::press_page(bool forwards) {
  NodeId panel = focus();
  while (panel != 0 && kind(panel) != NodeKind::scroll_panel) panel = world_.nodes.parent(panel);
  if (panel == 0) return false;
  const double page = world_.space.size(panel).y * page_share;
  scroll_to(panel, world_.nodes.look(panel)[scroll_at].number + (forwards ? page : -page));
  return true;
}

}  // namespace phame
