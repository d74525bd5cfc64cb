#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "schema/type.hpp"

namespace phame {

/// The first slots of the globals, which the engine keeps.
namespace engine_global {
enum Index : std::uint8_t {
  time,
  tick,
  real_time,
  time_scale,
  paused,
  fullscreen,
  master_volume,
  pointer_x,
  pointer_y,
  gravity_x,
  gravity_y,
  stage,
  /// The index of the scene being played, for code that outlives scenes.
  scene,
  /// The task of the replay, which keeps it from being swept when it ends.
  replay,
  count,
};
}  // namespace engine_global

struct EngineGlobal {
  std::string_view name;
  Type type;
  engine_global::Index index;
  bool writable;
  std::string_view doc;
};

inline constexpr auto engine_globals = std::to_array<EngineGlobal>({
    {"time", Type::number, engine_global::time, false, "Seconds on the game clock."},
    {"tick", Type::number, engine_global::tick, false, "Ticks since the game began, paused or not."},
    {"real_time", Type::number, engine_global::real_time, false, "`tick` ÷ `tick_rate`."},
    {"time_scale", Type::number, engine_global::time_scale, true, "How fast the game clock runs; not below 0."},
    {"paused", Type::boolean, engine_global::paused, true, "Stops the game clock."},
    {"fullscreen", Type::boolean, engine_global::fullscreen, true, "Whether the window fills the screen."},
    {"master_volume", Type::number, engine_global::master_volume, true, "Multiplies the volume of every sound."},
    {"pointer", Type::vec2, engine_global::pointer_x, false, "Where the pointer is on the screen."},
    {"gravity", Type::vec2, engine_global::gravity_x, true, "What pulls at bodies; at first `[0, 980]`."},
});

}  // namespace phame
