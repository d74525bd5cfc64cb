#pragma once

#include <cstdint>

namespace phame {

/// How far along a tween is after the fraction `t` of its time: exactly 0 up to 0, and exactly 1 from 1 on. `index` is
/// that of the curve in `ease_names`.
[[nodiscard]] double ease(std::uint32_t index, double t);

}  // namespace phame
