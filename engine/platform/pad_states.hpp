#pragma once

#include <array>
#include <cstdint>
#include <map>

#include "phame/input.hpp"
#include "schema/buttons.hpp"

union SDL_Event;

namespace phame {

/// The buttons and axes of all pads, as SDL's events have told them. The pads act as one.
class PadStates {
 public:
  /// By `InputId`, from 0 to `full_tilt`.
  using Tilts = std::array<Tilt, button_count>;

  /// Returns whether the event was one of a pad's.
  bool take(const SDL_Event& event);
  /// How far each input is pushed, past its dead zone, on the pad that pushes it farthest.
  [[nodiscard]] Tilts tilts() const;

 private:
  struct Pad {
    /// A bit for each of SDL's buttons.
    std::uint32_t buttons = 0;
    std::array<std::int16_t, 6> axes{};
  };

  /// By SDL's instance id.
  std::map<std::int32_t, Pad> pads_;
};

}  // namespace phame
