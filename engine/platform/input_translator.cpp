#include "platform/input_translator.hpp"

#include <SDL_events.h>
#include <SDL_mouse.h>

#include <algorithm>
#include <utility>

#include "schema/buttons.hpp"

namespace phame {
namespace {

/// A stick or trigger goes down at the first and up below the second, so that a trembling thumb presses it once. At
/// 0.4, the eight directions of a stick get about equal shares of its rim.
constexpr double press_tilt = 0.4 * full_tilt;
constexpr double release_tilt = 0.3 * full_tilt;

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

/// By the letter on the key, or on a layout without Latin letters by its place.
std::optional<InputEvent::Kind> editing_shortcut(const SDL_Keysym& key) {
  using Kind = InputEvent::Kind;
  const bool control = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
  if (key.scancode == SDL_SCANCODE_INSERT && (key.mod & KMOD_SHIFT) != 0) return Kind::paste;
  if (!control) return std::nullopt;
  if (key.scancode == SDL_SCANCODE_INSERT) return Kind::copy;
  constexpr SDL_Keycode last_ascii = 127;
  switch (key.sym <= last_ascii ? key.sym : SDLK_a + (key.scancode - SDL_SCANCODE_A)) {
    case SDLK_a: return Kind::select_all;
    case SDLK_c: return Kind::copy;
    case SDLK_v: return Kind::paste;
    case SDLK_x: return Kind::cut;
    default: return std::nullopt;
  }
}

}  // namespace

void InputTranslator::translate(const SDL_Event& event, const PointerMapping& mapping, PlayerActions& actions) {
  switch (event.type) {
    case SDL_QUIT: actions.close = true; break;
    case SDL_KEYDOWN:
      if (const auto shortcut = editing_shortcut(event.key.keysym)) actions.input.push_back({.kind = *shortcut});
      if (event.key.repeat != 0) break;
      if (is_fullscreen_shortcut(event.key.keysym)) {
        actions.toggle_fullscreen = !actions.toggle_fullscreen;
      } else {
        set_held(button_for_usage(event.key.keysym.scancode), true, actions);
      }
      break;
    case SDL_KEYUP: set_held(button_for_usage(event.key.keysym.scancode), false, actions); break;
    case SDL_TEXTINPUT: actions.input.push_back({.kind = InputEvent::Kind::text, .text = event.text.text}); break;
    case SDL_MOUSEMOTION:
      // SDL repeats each touch as mouse events.
      if (event.motion.which != SDL_TOUCH_MOUSEID) move_pointer({event.motion.x, event.motion.y}, mapping, actions);
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.which == SDL_TOUCH_MOUSEID) break;
      // A resize moves the stage under a pointer that lies still.
      move_pointer({event.button.x, event.button.y}, mapping, actions);
      set_held(input_of_mouse_button(event.button.button), event.type == SDL_MOUSEBUTTONDOWN, actions);
      break;
    case SDL_MOUSEWHEEL:
      actions.input.push_back(
          {.kind = InputEvent::Kind::wheel, .pointer = Vec2(event.wheel.preciseX, 0 - event.wheel.preciseY)});
      break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: follow_finger(event, mapping, actions); break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) set_focus(false, actions);
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) set_focus(true, actions);
      break;
    default:
      if (pads_.take(event)) report_pads(actions);
      break;
  }
}

void InputTranslator::follow_finger(const SDL_Event& touch, const PointerMapping& mapping, PlayerActions& actions) {
  const SDL_TouchFingerEvent& event = touch.tfinger;
  const std::pair<std::int64_t, std::int64_t> finger{event.touchId, event.fingerId};
  // A finger on a trackpad is over no window, and one that SDL made of the mouse has been heard already.
  const bool on_screen = event.windowID != 0 && event.touchId != SDL_MOUSE_TOUCHID;
  if (event.type == SDL_FINGERDOWN && on_screen && !finger_) finger_ = finger;
  if (finger_ != finger) return;
  move_pointer(Vec2(event.x, event.y) * mapping.units, mapping, actions);
  if (event.type == SDL_FINGERMOTION) return;
  set_held(input_of_mouse_button(SDL_BUTTON_LEFT), event.type == SDL_FINGERDOWN, actions);
  if (event.type == SDL_FINGERUP) finger_.reset();
}

void InputTranslator::set_focus(bool focused, PlayerActions& actions) {
  focused_ = focused;
  report_pads(actions);
  if (focused) return;
  finger_.reset();
  while (!held_.empty()) set_held(held_.front(), false, actions);
}

void InputTranslator::report_pads(PlayerActions& actions) {
  const PadStates::Tilts tilts = focused_ ? pads_.tilts() : PadStates::Tilts{};
  for (InputId input = 0; input < button_count; ++input) {
    const Tilt tilt = tilts[input];
    if (std::exchange(reported_tilts_[input], tilt) == tilt) continue;
    if (buttons[input].is_analogue) {
      // Of one frame's reports, only the last matters.
      std::erase_if(actions.input, [input](const InputEvent& earlier) {
        return earlier.kind == InputEvent::Kind::tilt && earlier.input == input;
      });
      actions.input.push_back({.kind = InputEvent::Kind::tilt, .input = input, .tilt = tilt});
    }
    if (tilt >= press_tilt || tilt < release_tilt) set_held(input, tilt >= press_tilt, actions);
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
