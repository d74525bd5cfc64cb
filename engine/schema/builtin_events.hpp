#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "schema/type.hpp"

namespace phame {

/// These are the first events of every program.
enum class BuiltinEvent : std::uint8_t {
  key_down,
  key_up,
  text_input,
  pointer_down,
  pointer_up,
  pointer_move,
  pointer_enter,
  pointer_leave,
  click,
  complete,
  contact,
  contact_end,
  load_failed,
  save_failed,
  wheel,
  change,
  submit,
  captured,
};

struct BuiltinEventRow {
  std::string_view name;
  std::string_view doc;
  Type field_type;
  std::array<std::string_view, 2> fields;
  /// It reaches all nodes instead of bubbling.
  bool broadcast;
  bool bubbles = true;
};

inline constexpr auto builtin_events = std::to_array<BuiltinEventRow>({
    {"key_down", "A key goes down. Keys do not repeat.", Type::text, {"key"}, true},
    {"key_up", "A key goes up.", Type::text, {"key"}, true},
    {"text_input", "Text is typed. It follows the layout, and repeats.", Type::text, {"text"}, true},
    {"pointer_down", "The left button goes down.", Type::number, {"x", "y"}, false},
    {"pointer_up", "The left button goes up.", Type::number, {"x", "y"}, false},
    {"pointer_move", "The pointer moves.", Type::number, {"x", "y"}, false},
    {"pointer_enter", "A node becomes the topmost under the pointer.", Type::number, {"x", "y"}, false},
    {"pointer_leave", "A node ceases to be the topmost under the pointer.", Type::number, {"x", "y"}, false},
    {"click", "The left button goes up over the node on which it went down.", Type::number, {"x", "y"}, false},
    {"complete", "A clip, a model's animation or a voice reaches its end.", Type::number, {}, false, false},
    {"contact", "Two bodies begin to touch. Each gets it.", Type::node, {"other"}, false},
    {"contact_end", "Two bodies cease to touch. Each gets it.", Type::node, {"other"}, false},
    {"load_failed", "A `load_state` has changed nothing.", Type::text, {"slot", "reason"}, false},
    {"save_failed", "A `save_state` could not be stored.", Type::text, {"slot", "reason"}, false},
    {"wheel", "The wheel turns, and no scroll panel takes it.", Type::number, {"dx", "dy"}, false},
    {"change", "The player has changed a widget's `value`.", Type::number, {}, false},
    {"submit", "Enter or `pad_a` is pressed in a text field.", Type::number, {}, false},
    {"captured", "A button that is `capturing` has taken a key or button.", Type::input, {"button"}, false},
});

/// What `contact` has after `other`.
inline constexpr auto contact_fields = std::to_array<std::pair<std::string_view, Type>>(
    {{"speed", Type::number}, {"point", Type::vec2}, {"normal", Type::vec2}});

/// Every event's record begins with its target and a serial number, by which `stop()` knows it.
inline constexpr std::uint32_t event_header_width = 2;

}  // namespace phame
