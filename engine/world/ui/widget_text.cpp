#include <algorithm>
#include <cmath>

#include "schema/buttons.hpp"
#include "world/ui/widget_input.hpp"
#include "world/ui/widget_shapes.hpp"
#include "world/world.hpp"

// What keys, the pointer and the clipboard do to the text field that has the focus.

namespace phame {
namespace {

constexpr double double_click_seconds = 0.4;

/// Escape and the function keys stay the game's, so that a menu can always be left.
bool is_for_typing(InputId key) {
  const bool is_function_key = key >= find_button("f1") && key <= find_button("pause");
  return is_key(key) && !is_function_key && button_name(key) != "escape";
}

}  // namespace

LineEditor WidgetInput::editor() const {
  return {world_.heap.text(world_.nodes.look(focus())[widget_value_at]), ui_.editing().selection};
}

void WidgetInput::finish_edit(const LineEditor& edited) {
  const std::string text = edited.text();
  const double shift = ui_.editing().shift;
  if (text != world_.heap.text(world_.nodes.look(focus())[widget_value_at]))
    set_value(focus(), world_.heap.make_text(text));
  ui_.select(edited.selection(), shift);
}

bool WidgetInput::press_in_field(InputId key, bool is_repeat) {
  const std::string_view name = button_name(key);
  if (name == "enter" || name == "keypad_enter" || name == "pad_a") {
    if (!is_repeat) notify(InputNotice::Kind::submit, focus());
    return true;
  }
  if (!is_for_typing(key) || name == "up" || name == "down") return false;

  LineEditor line = editor();
  const LineEditor::Unit unit = control_is_down() ? LineEditor::Unit::word : LineEditor::Unit::grapheme;
  if (name == "left" || name == "right") {
    line.move(unit, name == "right", shift_is_down());
  } else if (name == "home" || name == "end") {
    line.move(LineEditor::Unit::line, name == "end", shift_is_down());
  } else if (name == "backspace" || name == "delete") {
    line.erase(unit, name == "delete");
  } else {
    return true;
  }
  finish_edit(line);
  return true;
}

void WidgetInput::simulate_typing(InputId key) {
  const std::string_view typed = typed_by(key);
  if (!control_is_down()) return edit(InputEvent::Kind::text, typed);
  if (typed == "a") edit(InputEvent::Kind::select_all);
  if (typed == "c") edit(InputEvent::Kind::copy);
  if (typed == "x") edit(InputEvent::Kind::cut);
}

void WidgetInput::edit(InputEvent::Kind command, std::string_view text) {
  using Command = InputEvent::Kind;
  LineEditor line = editor();
  const auto most = static_cast<double>(limits::field_characters.most);
  if (command == Command::select_all) {
    line.select_all();
  } else if (command == Command::copy || command == Command::cut) {
    if (line.selection().empty()) return;
    world_.requests.copied = line.selected();
    if (command == Command::cut) line.insert("", 0);
  } else {
    const std::string typed = as_one_line(text, limits::field_characters.most);
    if (typed.empty()) return;
    const double length = world_.nodes.look(focus())[look_offset(NodeKind::text_field, "max_length")].number;
    line.insert(typed, static_cast<std::size_t>(std::clamp(length, 0.0, most)));
  }
  finish_edit(line);
}

void WidgetInput::point_in_field(bool is_press) {
  Ui::Gesture& gesture = ui_.gesture();
  if (!is_press && gesture.clicks > 1) return;
  const NodeId field = focus();
  const double x = ui_.pointer_in(field).x - inner_box(world_.space, field).min.x + ui_.editing().shift;
  const TextLayout& layout = world_.space.text_layout(field);
  LineEditor line = editor();
  const std::size_t nearest =
      std::ranges::min(line.stops(), {}, [&](std::size_t stop) { return std::abs(layout.caret_x(stop) - x); });
  if (is_press) {
    const Selection before = line.selection();
    const bool is_again =
        ui_.now() - gesture.clicked_at < double_click_seconds && nearest >= before.from() && nearest <= before.to();
    gesture.clicks = is_again ? gesture.clicks % 3 + 1 : 1;
    gesture.clicked_at = ui_.now();
  }
  line.move_to(nearest, !is_press || shift_is_down());
  if (gesture.clicks == 2) line.select_word();
  if (gesture.clicks == 3) line.select_all();
  ui_.select(line.selection(), ui_.editing().shift);
}

}  // namespace phame
