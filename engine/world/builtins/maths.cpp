#include "base/maths.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/color.hpp"
#include "world/builtins/builtins.hpp"
#include "world/values/value_text.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

double dot_of(const Slot* a, const Slot* b, int width) {
  double sum = 0;
  for (int i = 0; i < width; ++i) sum += a[i].number * b[i].number;
  return sum;
}

double distance_of(const Slot* a, const Slot* b, int width) {
  if (width == 1) return std::fabs(b->number - a->number);
  double sum = 0;
  for (int i = 0; i < width; ++i) sum += (b[i].number - a[i].number) * (b[i].number - a[i].number);
  return std::sqrt(sum);
}

}  // namespace

void builtin::exp(const Call& call) { call.give(maths::exp(call.number(0))); }
void builtin::log(const Call& call) { call.give(maths::log(call.number(0))); }
void builtin::sin(const Call& call) { call.give(maths::sin(call.number(0))); }
void builtin::cos(const Call& call) { call.give(maths::cos(call.number(0))); }
void builtin::tan(const Call& call) { call.give(maths::tan(call.number(0))); }
void builtin::asin(const Call& call) { call.give(maths::asin(call.number(0))); }
void builtin::acos(const Call& call) { call.give(maths::acos(call.number(0))); }
void builtin::atan2(const Call& call) { call.give(maths::atan2(call.number(0), call.number(1))); }

void builtin::lerp(const Call& call) {
  const int width = builtin_width(call.type);
  const double t = call.number(2 * width);
  for (int i = 0; i < width; ++i) {
    const double a = call.number(i);
    const double b = call.number(width + i);
    call.result[i].number = t == 1 ? b : a + (b - a) * t;
  }
}

void builtin::approach(const Call& call) {
  const int width = builtin_width(call.type);
  const double step = call.number(2 * width);
  const double apart = distance_of(call.arguments, call.arguments + width, width);
  for (int i = 0; i < width; ++i) {
    const double a = call.number(i);
    const double b = call.number(width + i);
    call.result[i].number = apart <= step || apart == 0 ? b : a + (b - a) / apart * step;
  }
}

void builtin::length(const Call& call) {
  call.give(std::sqrt(dot_of(call.arguments, call.arguments, builtin_width(call.type))));
}

void builtin::normalize(const Call& call) {
  const int width = builtin_width(call.type);
  const double size = std::sqrt(dot_of(call.arguments, call.arguments, width));
  for (int i = 0; i < width; ++i) call.result[i].number = size == 0 ? 0 : call.number(i) / size;
}

void builtin::dot(const Call& call) {
  const int width = builtin_width(call.type);
  call.give(dot_of(call.arguments, call.arguments + width, width));
}

void builtin::cross(const Call& call) {
  for (int i = 0; i < 3; ++i) {
    const int j = (i + 1) % 3;
    const int k = (i + 2) % 3;
    call.result[i].number = call.number(j) * call.number(3 + k) - call.number(k) * call.number(3 + j);
  }
}

void builtin::cross_2d(const Call& call) {
  call.give(call.number(0) * call.number(3) - call.number(1) * call.number(2));
}

void builtin::distance(const Call& call) {
  const int width = builtin_width(call.type);
  call.give(distance_of(call.arguments, call.arguments + width, width));
}

void builtin::polar(const Call& call) {
  call.give(Vec2{maths::cos(call.number(0)), maths::sin(call.number(0))} * call.number(1));
}

void builtin::hsv(const Call& call) {
  const Color color = hsv_color(call.number(0), call.number(1), call.number(2), call.number(3));
  for (int i = 0; i < 4; ++i) call.result[i].number = color[i];
}

void builtin::random(const Call& call) { call.give(call.world.random.unit()); }

void builtin::random_between(const Call& call) {
  call.give(call.number(0) + (call.number(1) - call.number(0)) * call.world.random.unit());
}

void builtin::random_int(const Call& call) {
  constexpr double largest_exact = 9007199254740992.0;
  const double low = std::ceil(call.number(0));
  const double span = std::floor(call.number(1)) - low;
  if (!(span >= 0 && span <= largest_exact)) {
    throw RunError(ErrorKind::bad_operand, fmt::format("random_int() cannot pick a whole number from {} to {}",
                                                       number_text(call.number(0)), number_text(call.number(1))));
  }
  call.give(low + static_cast<double>(call.world.random.below(static_cast<std::uint64_t>(span) + 1)));
}

void builtin::chance(const Call& call) { call.give(call.world.random.unit() < call.number(0)); }

}  // namespace phame
