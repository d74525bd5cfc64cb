#pragma once

#include <cstdint>
#include <string>

#include "base/geometry.hpp"

namespace phame {

/// A key, mouse button or pad button by its index in `schema/buttons.hpp`; beyond those, an action.
using InputId = std::uint32_t;

/// The one door for input, whether it comes from a device, a replay or a script.
struct InputEvent {
  enum class Kind : std::uint8_t { down, up, pointer_move, text };

  Kind kind;
  InputId input = 0;
  /// In the stage's pixels.
  Vec2 pointer{0, 0};
  std::string text = {};
};

}  // namespace phame
