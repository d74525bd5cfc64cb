#pragma once

#include <optional>
#include <string_view>

#include "text/line_editor.hpp"
#include "world/input/input_state.hpp"

namespace phame {

class Ui;
struct World;

/// Works the widgets with one tick's input. It keeps nothing: what lasts is in `Ui`.
class WidgetInput final : public InputTaker {
 public:
  explicit WidgetInput(World& world);

  bool take_press(InputId input, bool simulated) override;
  void take_release(InputId input) override;
  bool take(const InputEvent& event) override;
  [[nodiscard]] bool takes_tilt(InputId input) const override;
  void follow_pointer(NodeId under) override;
  [[nodiscard]] bool puts_off(const InputEvent& event) const override;
  /// After all that has come: presses the key that is held again, when that is due.
  void repeat_key();

 private:
  /// The focus, if it still works.
  [[nodiscard]] NodeId focus() const;
  [[nodiscard]] bool is_editing() const;
  [[nodiscard]] NodeKind kind(NodeId node) const;
  /// It is what a taken key types, such as the space that presses a button.
  [[nodiscard]] bool is_echo(const InputEvent& event) const;
  void notify(InputNotice::Kind event, NodeId widget, Vec2 pointer = {0, 0});
  /// Leaves a bind in place, and sends `change`.
  void set_value(NodeId widget, Slot value);
  void activate(NodeId widget, Vec2 pointer);
  /// Keeps it to its range and steps.
  void set_slider(NodeId slider, double value);
  /// Returns whether it moved.
  bool scroll_to(NodeId panel, double scroll);

  // widget_keys.cpp
  /// The key or button itself, or the one whose name an action hides.
  [[nodiscard]] std::optional<InputId> button_of(InputId input) const;
  [[nodiscard]] bool is_down(InputId left, InputId right) const;
  [[nodiscard]] bool shift_is_down() const;
  [[nodiscard]] bool control_is_down() const;
  bool press_key(InputId key, bool is_repeat);
  bool press_tab();
  void press_direction(int axis, bool forwards);
  /// Scrolls through what lies between the focus and `next`, or the panel's end. Returns whether there was any.
  bool scroll_towards(NodeId next, bool forwards);
  bool press_page(bool forwards);

  // widget_text.cpp
  [[nodiscard]] LineEditor editor() const;
  void finish_edit(const LineEditor& edited);
  bool press_in_field(InputId key, bool is_repeat);
  void simulate_typing(InputId key);
  void edit(InputEvent::Kind command, std::string_view text = {});
  void point_in_field(bool is_press);

  // widget_pointer.cpp
  [[nodiscard]] NodeId node_under_pointer() const;
  bool press_pointer();
  /// For a press on a widget that works, or with 0 on none.
  void focus_by_pointer(NodeId widget);
  void release_pointer();
  void drag();
  bool turn_wheel(double notches);

  World& world_;
  Ui& ui_;
  /// A `click`, `submit` or `captured` is on its way, whose handler may change what the next input means.
  bool awaits_answer_ = false;
};

}  // namespace phame
