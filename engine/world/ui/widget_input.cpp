#include "world/ui/widget_input.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "schema/buttons.hpp"
#include "world/nodes/properties.hpp"
#include "world/ui/ui_looks.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

// In seconds.
constexpr double delay_before_repeats = 0.4;
constexpr double between_text_repeats = 1.0 / 30;
constexpr double between_other_repeats = 0.1;
constexpr double forgiven_seconds = 1e-6;

bool is_pointer_button(InputId input) { return input == find_button("mouse_left"); }

bool is_modifier(InputId input) { return input >= find_button("left_ctrl") && input <= find_button("right_meta"); }

/// What any key but Space types depends on the layout.
bool could_type(InputId key, std::string_view text) {
  constexpr auto silent = std::to_array<std::string_view>({"enter", "escape", "backspace", "tab", "keypad_enter"});
  if (button_name(key) == "space") return text == " ";
  const bool is_command = key >= find_button("f1") && key <= find_button("up");
  return !is_command && !is_modifier(key) && std::ranges::count(silent, button_name(key)) == 0;
}

/// The nearest multiple. A step of 0.1 gives 0.3, and not 0.30000000000000004.
double to_step(double value, double step) {
  const double steps = std::round(value / step);
  const double per_unit = std::round(1 / step);
  return 1 / per_unit == step ? steps / per_unit : steps * step;
}

}  // namespace

WidgetInput::WidgetInput(World& world) : world_(world), ui_(world.ui) {}

NodeId WidgetInput::focus() const { return ui_.works(ui_.focus()) ? ui_.focus() : 0; }
NodeKind WidgetInput::kind(NodeId node) const { return world_.nodes.kind(node); }
bool WidgetInput::is_editing() const { return kind(focus()) == NodeKind::text_field; }

void WidgetInput::notify(InputNotice::Kind event, NodeId widget, Vec2 pointer) {
  const bool is_pushed = kind(widget) == NodeKind::button || kind(widget) == NodeKind::toggle;
  if ((event == InputNotice::Kind::click && is_pushed) || event == InputNotice::Kind::submit) awaits_answer_ = true;
  const bool is_of_pointer = event <= InputNotice::Kind::click;
  world_.input_notices.push_back({.kind = event, .target = widget, .pointer = pointer, .taken = is_of_pointer});
}

void WidgetInput::set_value(NodeId widget, Slot value) {
  if (world_.nodes.look(widget)[widget_value_at].number == value.number) return;
  store_slot(world_, widget, Bank::look, widget_value_at, value);
  notify(InputNotice::Kind::change, widget);
}

void WidgetInput::activate(NodeId widget, Vec2 pointer) {
  if (kind(widget) == NodeKind::toggle) set_value(widget, Slot::of(!world_.nodes.look(widget)[widget_value_at].flag()));
  notify(InputNotice::Kind::click, widget, pointer);
}

void WidgetInput::set_slider(NodeId slider, double value) {
  const Slot* look = world_.nodes.look(slider);
  const double first = look[look_offset(NodeKind::slider, "min")].number;
  const double last = look[look_offset(NodeKind::slider, "max")].number;
  const double step = std::abs(look[look_offset(NodeKind::slider, "step")].number);
  const double lowest = std::min(first, last);
  const double highest = std::max(first, last);
  // The far end can be reached even if it is no whole number of steps away.
  if (step > 0 && value > lowest && value < highest)
    value = to_step(first, step) == first ? to_step(value, step) : first + to_step(value - first, step);
  if (std::isfinite(value)) set_value(slider, {std::clamp(value, lowest, highest) + 0.0});
}

bool WidgetInput::scroll_to(NodeId panel, double scroll) {
  scroll = std::clamp(scroll, 0.0, max_scroll(world_.space, panel));
  if (!std::isfinite(scroll) || scroll == world_.nodes.look(panel)[scroll_at].number) return false;
  store_slot(world_, panel, Bank::look, scroll_at, {scroll});
  return true;
}

bool WidgetInput::take_press(InputId input, bool simulated) {
  const std::optional<InputId> button = button_of(input);
  if (!button) return false;
  Ui::Gesture& gesture = ui_.gesture();
  if (const NodeId capturer = ui_.capturer()) {
    store_slot(world_, capturer, Bank::look, capturing_at, Slot::of(false));
    world_.input_notices.push_back({.kind = InputNotice::Kind::captured, .input = *button, .target = capturer});
    awaits_answer_ = true;
    gesture.key.reset();
    gesture.pushed = 0;
    return true;
  }
  if (is_pointer_button(*button)) return press_pointer();
  if (is_modifier(*button)) return is_editing();

  const NodeId was_pushed = std::exchange(gesture.pushed, 0);
  const bool was_editing = is_editing();
  if (!press_key(*button, false)) {
    gesture.pushed = was_pushed;
    return false;
  }
  if (simulated && was_editing && is_editing()) simulate_typing(*button);
  gesture.key = input;
  gesture.repeats_at = ui_.now() + delay_before_repeats;
  return true;
}

void WidgetInput::take_release(InputId input) {
  if (is_pointer_button(button_of(input).value_or(0))) return release_pointer();
  if (ui_.gesture().key != input) return;
  ui_.gesture().key.reset();
  ui_.gesture().pushed = 0;
}

bool WidgetInput::take(const InputEvent& event) {
  if (event.kind == InputEvent::Kind::wheel) return turn_wheel(event.pointer.y);
  if (is_editing()) {
    edit(event.kind, event.text);
    return true;
  }
  return is_echo(event);
}

bool WidgetInput::is_echo(const InputEvent& event) const {
  if (event.kind != InputEvent::Kind::text || is_editing()) return false;
  for (InputId key = 0; is_key(key); ++key) {
    if (world_.input.taken(key) && could_type(key, event.text)) return true;
  }
  return false;
}

bool WidgetInput::puts_off(const InputEvent& event) const {
  if (!awaits_answer_ || is_echo(event)) return false;
  // A simulated action means nothing to a widget.
  const bool is_press = event.kind == InputEvent::Kind::down || event.kind == InputEvent::Kind::up;
  return !is_press || button_of(event.input).has_value();
}

void WidgetInput::repeat_key() {
  Ui::Gesture& gesture = ui_.gesture();
  // A state that was saved while these were down may be loaded while they are not.
  if (gesture.key && !world_.input.taken(*gesture.key)) take_release(*gesture.key);
  if (gesture.grabbed != 0 && !world_.input.taken(*find_button("mouse_left"))) gesture.grabbed = 0;
  // A selection goes on growing while the pointer rests beyond its field.
  if (kind(gesture.grabbed) == NodeKind::text_field) drag();

  if (!gesture.key || ui_.now() + forgiven_seconds < gesture.repeats_at || ui_.capturer() != 0) return;
  gesture.repeats_at = ui_.now() + (is_editing() ? between_text_repeats : between_other_repeats);
  if (const std::optional<InputId> button = button_of(*gesture.key)) press_key(*button, true);
}

}  // namespace phame
