#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/geometry.hpp"

namespace phame {

enum class ScaleMode : std::uint8_t { letterbox, integer, stretch, expand };
inline constexpr auto scale_mode_names = std::to_array<std::string_view>({"letterbox", "integer", "stretch", "expand"});

/// A scene's `window` key.
struct WindowSettings {
  std::string title = "Phame";
  Vec2 size{800, 600};
  Color background{0, 0, 0, 1};
  ScaleMode scale = ScaleMode::letterbox;
  Color bar_color{0, 0, 0, 1};
  bool pixel_art = false;
  bool fullscreen = false;
  bool vsync = true;
  double tick_rate = 60;
};

}  // namespace phame
