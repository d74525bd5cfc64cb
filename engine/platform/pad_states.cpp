#include "platform/pad_states.hpp"

#include <SDL_events.h>

#include <algorithm>
#include <cmath>

namespace phame {
namespace {

consteval InputId input(std::string_view name) { return find_button(name).value(); }

/// In the order of `SDL_GameControllerButton`.
constexpr std::array button_inputs{
    input("pad_a"),
    input("pad_b"),
    input("pad_x"),
    input("pad_y"),
    input("pad_back"),
    input("pad_guide"),
    input("pad_start"),
    input("pad_stick_press"),
    input("pad_right_stick_press"),
    input("pad_left_shoulder"),
    input("pad_right_shoulder"),
    input("pad_up"),
    input("pad_down"),
    input("pad_left"),
    input("pad_right"),
};
static_assert(button_inputs.size() == SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1);

struct Stick {
  SDL_GameControllerAxis across, along;
  InputId left, right, up, down;
};
constexpr std::array sticks{
    Stick{SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY, input("pad_stick_left"), input("pad_stick_right"),
          input("pad_stick_up"), input("pad_stick_down")},
    Stick{SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY, input("pad_right_stick_left"),
          input("pad_right_stick_right"), input("pad_right_stick_up"), input("pad_right_stick_down")},
};

struct Trigger {
  SDL_GameControllerAxis axis;
  InputId input;
};
constexpr std::array triggers{Trigger{SDL_CONTROLLER_AXIS_TRIGGERLEFT, input("pad_left_trigger")},
                              Trigger{SDL_CONTROLLER_AXIS_TRIGGERRIGHT, input("pad_right_trigger")}};

/// Fractions of the whole travel. A worn stick neither comes back to its centre nor quite reaches its rim.
constexpr double stick_dead_zone = 0.2;
constexpr double trigger_dead_zone = 0.1;
constexpr double rim = 0.95;

/// From 0 at the edge of the dead zone to 1 at the rim, with no jump at either.
double past_dead_zone(double travel, double dead_zone) {
  return std::clamp((travel / SDL_JOYSTICK_AXIS_MAX - dead_zone) / (rim - dead_zone), 0.0, 1.0);
}

/// The dead zone is a circle, so that it bends no direction towards an axis.
Vec2 stick_position(Vec2 raw) {
  const double travel = std::hypot(raw.x, raw.y);
  return travel == 0 ? raw : raw * (past_dead_zone(travel, stick_dead_zone) / travel);
}

}  // namespace

bool PadStates::take(const SDL_Event& event) {
  switch (event.type) {
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (event.cbutton.button < button_inputs.size()) {
        std::uint32_t& held = pads_[event.cbutton.which].buttons;
        const std::uint32_t bit = 1U << event.cbutton.button;
        held = event.type == SDL_CONTROLLERBUTTONDOWN ? held | bit : held & ~bit;
      }
      return true;
    case SDL_CONTROLLERAXISMOTION:
      if (auto& axes = pads_[event.caxis.which].axes; event.caxis.axis < axes.size()) {
        axes[event.caxis.axis] = event.caxis.value;
      }
      return true;
    case SDL_CONTROLLERDEVICEREMOVED: pads_.erase(event.cdevice.which); return true;
    default: return false;
  }
}

PadStates::Tilts PadStates::tilts() const {
  Tilts tilts{};
  const auto push = [&tilts](InputId id, double amount) {
    if (amount > 0) tilts[id] = std::max(tilts[id], static_cast<Tilt>(std::lround(amount * full_tilt)));
  };
  for (const auto& [id, pad] : pads_) {
    for (std::size_t button = 0; button < button_inputs.size(); ++button) {
      push(button_inputs[button], pad.buttons >> button & 1U);
    }
    for (const Stick& stick : sticks) {
      const Vec2 position = stick_position({pad.axes[stick.across], pad.axes[stick.along]});
      push(stick.left, -position.x);
      push(stick.right, position.x);
      push(stick.up, -position.y);
      push(stick.down, position.y);
    }
    for (const Trigger& trigger : triggers)
      push(trigger.input, past_dead_zone(pad.axes[trigger.axis], trigger_dead_zone));
  }
  return tilts;
}

}  // namespace phame
