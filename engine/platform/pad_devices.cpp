#include "platform/pad_devices.hpp"

#include <SDL.h>

namespace phame {

PadDevices::PadDevices() {
  // `InputTranslator` mutes pads in the background itself. If SDL did, it would not know their state on coming back.
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  // Buttons go by place, like keys: `pad_a` is the lowest of the four on a Nintendo pad too.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

PadDevices::~PadDevices() {
  if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void PadDevices::follow(const SDL_Event& event) const {
  if (event.type == SDL_CONTROLLERDEVICEADDED) SDL_GameControllerOpen(event.cdevice.which);
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
  }
}

}  // namespace phame
