#include "platform/input_translator.hpp"

#include <SDL_events.h>
#include <SDL_mouse.h>

#include <algorithm>

#include "schema/buttons.hpp"

namespace phame {
namespace {

std::optional<InputId> input_of_mouse_button(int button) {
  switch (button) {
    case SDL_BUTTON_LEFT: return find_button("mouse_left");
    case SDL_BUTTON_MIDDLE: return find_button("mouse_middle");
    case SDL_BUTTON_RIGHT: return find_button("mouse_right");
    case SDL_BUTTON_X1: return find_button("mouse_back");
    case SDL_BUTTON_X2: return find_button("mouse_forward");
    default: return std::nullopt;
  }
}

bool is_fullscreen_shortcut(const SDL_Keysym& key) {
  return (key.mod & KMOD_ALT) != 0 && (key.scancode == SDL_SCANCODE_RETURN || key.scancode == SDL_SCANCODE_KP_ENTER);
}

}  // namespace

void InputTranslator::translate(const SDL_Event& event, const PointerMapping& mapping, PlayerActions& actions) {
  switch (event.type) {
    case SDL_QUIT: actions.close = true; break;
    case SDL_KEYDOWN:
      if (event.key.repeat != 0) break;
      if (is_fullscreen_shortcut(event.key.keysym)) {
        actions.toggle_fullscreen = !actions.toggle_fullscreen;
      } else {
        set_held(button_for_usage(event.key.keysym.scancode), true, actions);
      }
      break;
    case SDL_KEYUP: set_held(button_for_usage(event.key.keysym.scancode), false, actions); break;
    case SDL_TEXTINPUT: actions.input.push_back({.kind = InputEvent::Kind::text, .text = event.text.text}); break;
    case SDL_MOUSEMOTION: move_pointer({event.motion.x, event.motion.y}, mapping, actions); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      // A resize moves the stage under a pointer that lies still.
      move_pointer({event.button.x, event.button.y}, mapping, actions);
      set_held(input_of_mouse_button(event.button.button), event.type == SDL_MOUSEBUTTONDOWN, actions);
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) break;
      while (!held_.empty()) set_held(held_.front(), false, actions);
      break;
    default: break;
  }
}

void InputTranslator::set_held(std::optional<InputId> input, bool down, PlayerActions& actions) {
  if (!input) return;
  const auto found = std::ranges::find(held_, *input);
  if (down == (found != held_.end())) return;
  if (down) {
    held_.push_back(*input);
  } else {
    held_.erase(found);
  }
  actions.input.push_back({.kind = down ? InputEvent::Kind::down : InputEvent::Kind::up, .input = *input});
}

void InputTranslator::move_pointer(Vec2 point, const PointerMapping& mapping, PlayerActions& actions) {
  const Vec2 on_stage = mapping.viewport.to_stage(point * mapping.pixels_per_unit);
  if (pointer_ == on_stage) return;
  pointer_ = on_stage;
  // A mouse may report a thousand times a second, and only where it got to matters.
  if (!actions.input.empty() && actions.input.back().kind == InputEvent::Kind::pointer_move) actions.input.pop_back();
  actions.input.push_back({.kind = InputEvent::Kind::pointer_move, .pointer = on_stage});
}

}  // namespace phame
