#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "phame/input.hpp"
#include "runtime/replays/cue.hpp"
#include "schema/buttons.hpp"

namespace phame {

/// What a series of input events comes to: the buttons that are down, the tilts and the pointer.
class DeviceState {
 public:
  DeviceState() = default;
  explicit DeviceState(std::span<const Cue> cues);

  [[nodiscard]] bool is_down(InputId button) const { return down_[button]; }
  void take(const InputEvent& event);
  /// What a game that has seen this state must be fed to see `other`.
  [[nodiscard]] std::vector<InputEvent> events_to(const DeviceState& other) const;

 private:
  std::array<bool, button_count> down_{};
  std::array<Tilt, button_count> tilts_{};
  std::optional<Vec2> pointer_;
};

}  // namespace phame
