#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "phame/geometry.hpp"

namespace phame {

/// A key, mouse button or pad button by its index among all of those; beyond them, an action.
using InputId = std::uint32_t;

/// By the name that scenes use: `space`, `mouse_left`, `pad_a`. Throws `std::invalid_argument` if there is none.
InputId button_named(std::string_view name);

/// How far a stick or trigger is pushed, in whole steps, so that a recording holds exactly what the game saw.
using Tilt = std::uint16_t;
inline constexpr Tilt full_tilt = 256;

/// The one door for input, whether it comes from a device, a replay or a script.
struct InputEvent {
  /// A `tilt` changes only what `axis` gives. The `down` and `up` of a stick or trigger are events of their own, so a
  /// recording does not depend on dead zones or thresholds.
  ///
  /// The last four are for a text field. Which keys mean them depends on the keyboard's layout, which only the host
  /// knows; it gives the clipboard's text with `paste`.
  enum class Kind : std::uint8_t { down, up, pointer_move, text, tilt, wheel, paste, copy, cut, select_all };

  Kind kind;
  InputId input = 0;
  /// In the stage's pixels. For `wheel`, the notches to the right and down.
  Point pointer{0, 0};
  std::string text = {};
  Tilt tilt = 0;
};

/// What the player did since the last frame.
struct PlayerActions {
  std::vector<InputEvent> input{};
  bool close = false;
  bool toggle_fullscreen = false;
};

}  // namespace phame
