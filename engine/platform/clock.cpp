#include "platform/clock.hpp"

#include <chrono>
#include <thread>

namespace phame {

using Seconds = std::chrono::duration<double>;

double clock_seconds() { return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

void sleep_until(double seconds) { std::this_thread::sleep_for(Seconds(seconds - clock_seconds())); }

}  // namespace phame
