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
  Type field_type;
  std::array<std::string_view, 2> fields;
  /// It reaches all nodes instead of bubbling.
  bool broadcast;
  bool bubbles = true;
};

inline constexpr auto builtin_events = std::to_array<BuiltinEventRow>({
    {"key_down", Type::text, {"key"}, true},
    {"key_up", Type::text, {"key"}, true},
    {"text_input", Type::text, {"text"}, true},
    {"pointer_down", Type::number, {"x", "y"}, false},
    {"pointer_up", Type::number, {"x", "y"}, false},
    {"pointer_move", Type::number, {"x", "y"}, false},
    {"pointer_enter", Type::number, {"x", "y"}, false},
    {"pointer_leave", Type::number, {"x", "y"}, false},
    {"click", Type::number, {"x", "y"}, false},
    {"complete", Type::number, {}, false, false},
    {"contact", Type::node, {"other"}, false},
    {"contact_end", Type::node, {"other"}, false},
    {"load_failed", Type::text, {"slot", "reason"}, false},
    {"save_failed", Type::text, {"slot", "reason"}, false},
    {"wheel", Type::number, {"dx", "dy"}, false},
    {"change", Type::number, {}, false},
    {"submit", Type::number, {}, false},
    {"captured", Type::input, {"button"}, false},
});

/// What `contact` has after `other`.
inline constexpr auto contact_fields = std::to_array<std::pair<std::string_view, Type>>(
    {{"speed", Type::number}, {"point", Type::vec2}, {"normal", Type::vec2}});

/// Every event's record begins with its target and a serial number, by which `stop()` knows it.
inline constexpr std::uint32_t event_header_width = 2;

}  // namespace phame
