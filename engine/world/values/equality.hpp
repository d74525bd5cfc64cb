#pragma once

#include "compile/program/types.hpp"
#include "world/values/heap.hpp"

namespace phame {

/// Lists, maps and records are equal when their contents are; the order of a map's keys does not count.
bool values_equal(const Heap& heap, const Types& types, const Slot* a, const Slot* b, Type type,
                  std::uint32_t depth = 0);

}  // namespace phame
