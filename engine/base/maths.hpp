#pragma once

#include <numbers>

/// The simulation's transcendental functions. Unlike libm's, they give the same bits on every processor and platform.
/// `std::sqrt`, `floor` and `fmod` are exact by the IEEE standard and need no stand-in.
namespace phame::maths {

inline constexpr double pi = std::numbers::pi;

double sin(double x);
double cos(double x);
double tan(double x);
double asin(double x);
double acos(double x);
double atan2(double y, double x);
double exp(double x);
double log(double x);
double pow(double base, double exponent);

}  // namespace phame::maths
