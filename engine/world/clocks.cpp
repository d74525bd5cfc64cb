#include "world/clocks.hpp"

#include "schema/limits.hpp"
#include "world/saving/archive.hpp"

namespace phame {

void Clock::describe(Archive& archive) {
  archive.number("now", now, 0);
  archive.number("previous", previous, 0);
  archive.number("speed", speed_, 0);
  archive.number("speed_since", since_, 0);
  archive.number("ticks_at_speed", ticks_, 0);
}

void Clocks::describe(Archive& archive) {
  archive.whole("tick", tick);
  archive.number("units_a_second", unit_rate, 1, limits::tick_rate.most);
  for (std::size_t i = 0; i < all.size(); ++i)
    archive.part(clock_names[i], [&](Archive& part) { all[i].describe(part); });
}

}  // namespace phame
