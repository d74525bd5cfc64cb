#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace phame {

struct Button {
  std::string_view name;
  /// A key's place on the keyboard, as its USB HID usage code. 0 for the buttons of mice and pads.
  int usage = 0;
  /// It can be pushed part of the way: a trigger, or one direction of a stick.
  bool is_analogue = false;
};

constexpr Button analogue_button(std::string_view name) { return {.name = name, .is_analogue = true}; }

/// All that can be pressed. An input's id is its index here; actions follow. Keys are named as on a US keyboard, and
/// `pad_stick_…` is the left stick.
// clang-format off
inline constexpr auto buttons = std::to_array<Button>({
  {"a", 4}, {"b", 5}, {"c", 6}, {"d", 7}, {"e", 8}, {"f", 9}, {"g", 10}, {"h", 11}, {"i", 12}, {"j", 13}, {"k", 14},
  {"l", 15}, {"m", 16}, {"n", 17}, {"o", 18}, {"p", 19}, {"q", 20}, {"r", 21}, {"s", 22}, {"t", 23}, {"u", 24},
  {"v", 25}, {"w", 26}, {"x", 27}, {"y", 28}, {"z", 29}, {"1", 30}, {"2", 31}, {"3", 32}, {"4", 33}, {"5", 34},
  {"6", 35}, {"7", 36}, {"8", 37}, {"9", 38}, {"0", 39}, {"enter", 40}, {"escape", 41}, {"backspace", 42},
  {"tab", 43}, {"space", 44}, {"minus", 45}, {"equals", 46}, {"left_bracket", 47}, {"right_bracket", 48},
  {"backslash", 49}, {"semicolon", 51}, {"apostrophe", 52}, {"grave", 53}, {"comma", 54}, {"period", 55},
  {"slash", 56}, {"caps_lock", 57}, {"f1", 58}, {"f2", 59}, {"f3", 60}, {"f4", 61}, {"f5", 62}, {"f6", 63},
  {"f7", 64}, {"f8", 65}, {"f9", 66}, {"f10", 67}, {"f11", 68}, {"f12", 69}, {"print_screen", 70},
  {"scroll_lock", 71}, {"pause", 72}, {"insert", 73}, {"home", 74}, {"page_up", 75}, {"delete", 76}, {"end", 77},
  {"page_down", 78}, {"right", 79}, {"left", 80}, {"down", 81}, {"up", 82}, {"num_lock", 83}, {"keypad_divide", 84},
  {"keypad_multiply", 85}, {"keypad_minus", 86}, {"keypad_plus", 87}, {"keypad_enter", 88}, {"keypad_1", 89},
  {"keypad_2", 90}, {"keypad_3", 91}, {"keypad_4", 92}, {"keypad_5", 93}, {"keypad_6", 94}, {"keypad_7", 95},
  {"keypad_8", 96}, {"keypad_9", 97}, {"keypad_0", 98}, {"keypad_period", 99}, {"non_us_backslash", 100},
  {"menu", 101}, {"left_ctrl", 224}, {"left_shift", 225}, {"left_alt", 226}, {"left_meta", 227}, {"right_ctrl", 228},
  {"right_shift", 229}, {"right_alt", 230}, {"right_meta", 231},

  {"mouse_left"}, {"mouse_right"}, {"mouse_middle"}, {"mouse_back"}, {"mouse_forward"},

  {"pad_a"}, {"pad_b"}, {"pad_x"}, {"pad_y"}, {"pad_left"}, {"pad_right"}, {"pad_up"}, {"pad_down"}, {"pad_start"},
  {"pad_back"}, {"pad_guide"}, {"pad_left_shoulder"}, {"pad_right_shoulder"},
  analogue_button("pad_left_trigger"), analogue_button("pad_right_trigger"),
  analogue_button("pad_stick_left"), analogue_button("pad_stick_right"),
  analogue_button("pad_stick_up"), analogue_button("pad_stick_down"), {"pad_stick_press"},
  analogue_button("pad_right_stick_left"), analogue_button("pad_right_stick_right"),
  analogue_button("pad_right_stick_up"), analogue_button("pad_right_stick_down"), {"pad_right_stick_press"},
});
// clang-format on

inline constexpr std::uint32_t button_count = buttons.size();

constexpr std::optional<std::uint32_t> find_button(std::string_view name) {
  for (std::uint32_t button = 0; button < button_count; ++button) {
    if (buttons[button].name == name) return button;
  }
  return std::nullopt;
}

/// The key with a USB HID usage code, which is what an SDL scancode is.
constexpr std::optional<std::uint32_t> button_for_usage(int usage) {
  for (std::uint32_t button = 0; button < button_count; ++button) {
    if (usage != 0 && buttons[button].usage == usage) return button;
  }
  return std::nullopt;
}

constexpr std::string_view button_name(std::uint32_t button) { return buttons[button].name; }
constexpr bool is_key(std::uint32_t input) { return input < button_count && buttons[input].usage != 0; }

/// What a simulated key types. Only the keys of letters and digits have names of one character.
constexpr std::string_view typed_by(std::uint32_t key) {
  if (button_name(key) == "space") return " ";
  return button_name(key).size() == 1 ? button_name(key) : "";
}

}  // namespace phame
