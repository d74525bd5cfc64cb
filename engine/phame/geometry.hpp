#pragma once

#include <concepts>

namespace phame {

/// Any type that is just an `x` and a `y` of these numbers, as most libraries' vectors are.
template <typename Other, typename Number>
concept PairLike = requires {
  requires std::same_as<decltype(Other::x), Number>;
  requires std::same_as<decltype(Other::y), Number>;
  requires sizeof(Other) == 2 * sizeof(Number);
};

/// It converts to and from a host's own vectors, and leaves the arithmetic to them.
template <typename Number>
struct Pair {
  constexpr Pair() = default;
  constexpr Pair(Number across, Number down) : x(across), y(down) {}
  template <typename Other>
    requires(!std::same_as<Other, Pair>) && PairLike<Other, Number>
  constexpr Pair(const Other& other) : x(other.x), y(other.y) {}

  template <typename Other>
    requires(!std::same_as<Other, Pair>) && PairLike<Other, Number>
  constexpr operator Other() const {
    return {x, y};
  }
  friend constexpr bool operator==(const Pair& a, const Pair& b) { return a.x == b.x && a.y == b.y; }

  Number x = 0;
  Number y = 0;
};

/// A scene's `vec2`. y points down.
using Point = Pair<double>;
/// A place or size in whole pixels of a drawable.
using Extent = Pair<int>;

/// A scene's `color`: from 0 to 1, in sRGB and not premultiplied.
struct Rgba {
  double r = 0;
  double g = 0;
  double b = 0;
  double a = 1;

  bool operator==(const Rgba&) const = default;
};

/// Where the stage lies in a drawable.
struct Viewport {
  /// In the game's own units. It is the scene's `size`, but for `expand`.
  Point stage_size{1, 1};
  /// The stage's rectangle, from the drawable's top left. Bars fill the rest.
  Extent corner{0, 0};
  Extent size{1, 1};
  Extent drawable{1, 1};

  [[nodiscard]] Point to_stage(Point pixel) const {
    return {(pixel.x - corner.x) * stage_size.x / size.x, (pixel.y - corner.y) * stage_size.y / size.y};
  }
  [[nodiscard]] Point to_drawable(Point place) const {
    return {place.x * size.x / stage_size.x + corner.x, place.y * size.y / stage_size.y + corner.y};
  }
};

}  // namespace phame
