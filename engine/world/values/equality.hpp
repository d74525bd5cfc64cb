#pragma once

#include <cstdint>

#include "base/slot.hpp"
#include "schema/type.hpp"

namespace phame {

struct World;

/// Lists, maps and records are equal when their contents are; the order of a map's keys does not count.
bool values_equal(World& world, const Slot* a, const Slot* b, Type type, std::uint32_t depth = 0);

}  // namespace phame
