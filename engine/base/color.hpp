#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"

namespace phame {

/// Reads `#rgb`, `#rgba`, `#rrggbb`, `#rrggbbaa`, a CSS name or `transparent`, in any case.
std::optional<Color> parse_color(std::string_view text);
std::vector<std::string> color_names();

/// `#rrggbb`, or `#rrggbbaa` when it is not opaque.
std::string color_text(Color color);

/// All from 0 to 1; the hue wraps round.
Color hsv_color(double hue, double saturation, double value, double alpha);

}  // namespace phame
