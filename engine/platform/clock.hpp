#pragma once

namespace phame {

/// Seconds since some moment in the past. It never runs backwards.
double clock_seconds();

/// Returns at once if that time has passed.
void sleep_until(double seconds);

}  // namespace phame
