#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "phame/input.hpp"
#include "platform/pad_states.hpp"
#include "render/viewport.hpp"

union SDL_Event;

namespace phame {

/// From a window's own units, in which SDL places the pointer, to the stage's.
struct PointerMapping {
  Vec2 pixels_per_unit{1, 1};
  Viewport viewport;
  /// The window's size, of which a finger's place is a fraction.
  Vec2 units{1, 1};
};

/// Turns SDL's events into the game's. Every `down` that it gives is followed by exactly one `up`. A `paste`
/// has no text yet.
///
/// All pads act as one, and are silent from the window's loss of focus until its return. A finger on the screen is the
/// pointer and its left button, and while it stays down other fingers count for nothing.
class InputTranslator {
 public:
  void translate(const SDL_Event& event, const PointerMapping& mapping, PlayerActions& actions);

 private:
  void set_held(std::optional<InputId> input, bool down, PlayerActions& actions);
  void move_pointer(Vec2 point, const PointerMapping& mapping, PlayerActions& actions);
  void follow_finger(const SDL_Event& touch, const PointerMapping& mapping, PlayerActions& actions);
  void set_focus(bool focused, PlayerActions& actions);
  void report_pads(PlayerActions& actions);

  std::vector<InputId> held_;
  std::optional<Vec2> pointer_;
  /// Its device and its id there.
  std::optional<std::pair<std::int64_t, std::int64_t>> finger_;
  PadStates pads_;
  PadStates::Tilts reported_tilts_{};
  /// Without a window manager, a window is never told that it has the focus.
  bool focused_ = true;
};

}  // namespace phame
