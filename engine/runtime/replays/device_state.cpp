#include "runtime/replays/device_state.hpp"

namespace phame {

DeviceState::DeviceState(std::span<const Cue> cues) {
  for (const Cue& cue : cues) {
    if (cue.kind == Cue::Kind::input && cue.input.holder == InputState::Holder::device) take(cue.input.event);
  }
}

void DeviceState::take(const InputEvent& event) {
  switch (event.kind) {
    case InputEvent::Kind::down:
    case InputEvent::Kind::up: down_[event.input] = event.kind == InputEvent::Kind::down; break;
    case InputEvent::Kind::tilt: tilts_[event.input] = event.tilt; break;
    case InputEvent::Kind::pointer_move: pointer_ = Vec2(event.pointer); break;
    default: break;
  }
}

std::vector<InputEvent> DeviceState::events_to(const DeviceState& other) const {
  std::vector<InputEvent> events;
  if (other.pointer_ && other.pointer_ != pointer_)
    events.push_back({.kind = InputEvent::Kind::pointer_move, .pointer = *other.pointer_});
  for (InputId input = 0; input < button_count; ++input) {
    if (tilts_[input] != other.tilts_[input])
      events.push_back({.kind = InputEvent::Kind::tilt, .input = input, .tilt = other.tilts_[input]});
    if (down_[input] != other.down_[input])
      events.push_back({other.down_[input] ? InputEvent::Kind::down : InputEvent::Kind::up, input});
  }
  return events;
}

}  // namespace phame
