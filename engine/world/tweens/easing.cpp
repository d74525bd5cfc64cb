#include "world/tweens/easing.hpp"

#include <cmath>
#include <numbers>

#include "base/maths.hpp"
#include "schema/type.hpp"

namespace phame {
namespace {

/// In the order of `ease_names`.
enum class Curve : std::uint8_t { quad, cubic, quart, sine, expo, circ, back, elastic, bounce };
enum class Direction : std::uint8_t { in, out, in_out };
constexpr std::uint32_t directions = 3;
static_assert(ease_names[1 + directions * static_cast<std::size_t>(Curve::bounce)] == "in_bounce");
static_assert(ease_names.back() == "in_out_bounce");

double out_bounce(double t) {
  constexpr double span = 2.75;
  const auto arc = [t](double middle, double floor) { return 7.5625 * (t - middle) * (t - middle) + floor; };
  if (t < 1 / span) return arc(0, 0);
  if (t < 2 / span) return arc(1.5 / span, 0.75);
  if (t < 2.5 / span) return arc(2.25 / span, 0.9375);
  return arc(2.625 / span, 0.984375);
}

/// Rises to 1, doubling ten times on the way.
double doubling(double t) { return maths::exp(10 * std::numbers::ln2 * (t - 1)); }

/// The customary `back` overshoots more, and `elastic` swings more slowly, in each half of an in-out ease.
double ease_in(Curve curve, double t, Direction direction) {
  const bool halved = direction == Direction::in_out;
  switch (curve) {
    case Curve::quad: return t * t;
    case Curve::cubic: return t * t * t;
    case Curve::quart: return (t * t) * (t * t);
    case Curve::sine: return 1 - maths::cos(t * maths::pi / 2);
    case Curve::expo: return doubling(t);
    case Curve::circ: return 1 - std::sqrt(1 - t * t);
    case Curve::back: {
      const double overshoot = halved ? 1.70158 * 1.525 : 1.70158;
      return t * t * ((overshoot + 1) * t - overshoot);
    }
    case Curve::elastic: return doubling(t) * maths::cos((t - 1) * 2 * maths::pi / (halved ? 0.45 : 0.3));
    case Curve::bounce: return 1 - out_bounce(1 - t);
  }
  return t;
}

}  // namespace

double ease(std::uint32_t index, double t) {
  if (t <= 0) return 0;
  if (t >= 1) return 1;
  if (index == 0) return t;
  const auto curve = static_cast<Curve>((index - 1) / directions);
  const auto direction = static_cast<Direction>((index - 1) % directions);
  if (direction == Direction::in) return ease_in(curve, t, direction);
  if (direction == Direction::out) return curve == Curve::bounce ? out_bounce(t) : 1 - ease_in(curve, 1 - t, direction);
  if (t == 0.5) return t;
  return t < 0.5 ? ease_in(curve, 2 * t, direction) / 2 : 1 - ease_in(curve, 2 - 2 * t, direction) / 2;
}

}  // namespace phame
