#include "base/maths.hpp"

#include <sleef.h>

// `cinz` is SLEEF's bit-consistent family and `purec` its portable form. Games call sin, cos and atan2 for every mover
// in every tick, so those take the variants good to 3.5 units in the last place, which are 2.5 to 3 times as fast as
// the ones good to 1. Changing a variant changes every state hash.
namespace phame::maths {

double sin(double x) { return Sleef_cinz_sind1_u35purec(x); }
double cos(double x) { return Sleef_cinz_cosd1_u35purec(x); }
double tan(double x) { return Sleef_cinz_tand1_u10purec(x); }
double asin(double x) { return Sleef_cinz_asind1_u10purec(x); }
double acos(double x) { return Sleef_cinz_acosd1_u10purec(x); }
double atan2(double y, double x) { return Sleef_cinz_atan2d1_u35purec(y, x); }
double exp(double x) { return Sleef_cinz_expd1_u10purec(x); }
double log(double x) { return Sleef_cinz_logd1_u10purec(x); }

double pow(double base, double exponent) {
  // Squares are most of all powers, and must equal `x * x`.
  return exponent == 2 ? base * base : Sleef_cinz_powd1_u10purec(base, exponent);
}

}  // namespace phame::maths
