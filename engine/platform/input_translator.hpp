#pragma once

#include <optional>
#include <vector>

#include "render/viewport.hpp"
#include "world/input/input_event.hpp"

union SDL_Event;

namespace phame {

/// What the player did since the last frame.
struct PlayerActions {
  std::vector<InputEvent> input;
  bool close = false;
  bool toggle_fullscreen = false;
};

/// From a window's own units, in which SDL places the pointer, to the stage's.
struct PointerMapping {
  Vec2 pixels_per_unit{1, 1};
  Viewport viewport;
};

/// Turns SDL's events into the game's. Every `down` that it gives is followed by exactly one `up`.
class InputTranslator {
 public:
  void translate(const SDL_Event& event, const PointerMapping& mapping, PlayerActions& actions);

 private:
  void set_held(std::optional<InputId> input, bool down, PlayerActions& actions);
  void move_pointer(Vec2 point, const PointerMapping& mapping, PlayerActions& actions);

  std::vector<InputId> held_;
  std::optional<Vec2> pointer_;
};

}  // namespace phame
