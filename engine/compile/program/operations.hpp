#pragma once

#include <cmath>
#include <cstdint>

#include "base/maths.hpp"

// What each numeric instruction computes. The constant folder, the interpreter and the batch evaluator all expand
// these.

namespace phame {

/// The remainder with the divisor's sign.
inline double floored_remainder(double a, double b) {
  // fmod is exact but slow, and games mostly take remainders of whole numbers.
  constexpr double largest_int = 2147483647;
  if (a >= 0 && a <= largest_int && b >= 1 && b <= largest_int) {
    const auto whole_a = static_cast<std::uint32_t>(a);
    const auto whole_b = static_cast<std::uint32_t>(b);
    if (whole_a == a && whole_b == b) return whole_a % whole_b;
  }
  const double rest = std::fmod(a, b);
  return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest + 0.0;
}

}  // namespace phame

// X(name, result from a and b)
#define PHAME_BINARY_OPERATIONS(X)            \
  X(add, (a + b))                             \
  X(subtract, (a - b))                        \
  X(multiply, (a * b))                        \
  X(divide, (a / b))                          \
  X(floor_divide, std::floor(a / b))          \
  X(remainder, floored_remainder(a, b))       \
  X(power, b == 2 ? a * a : maths::pow(a, b)) \
  X(min, b < a ? b : a)                       \
  X(max, b > a ? b : a)

// X(name, result from a)
#define PHAME_UNARY_OPERATIONS(X)           \
  X(negate, -a)                             \
  X(abs, std::fabs(a))                      \
  X(sign, a > 0 ? 1.0 : a < 0 ? -1.0 : 0.0) \
  X(floor, std::floor(a))                   \
  X(ceil, std::ceil(a))                     \
  X(round, std::round(a))                   \
  X(sqrt, std::sqrt(a))

// X(name, whether it holds of a and b)
#define PHAME_COMPARISONS(X) \
  X(less, (a < b))           \
  X(less_equal, (a <= b))    \
  X(greater, (a > b))        \
  X(greater_equal, (a >= b)) \
  X(equal, (a == b))
