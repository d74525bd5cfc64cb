#pragma once

#include <cstdint>

namespace phame {

class Sources;
struct World;

/// Sums up the game between two ticks. It reads names, values that are not the default and places in the source, and
/// never ids, slots or bytecode, so neither a sweep nor another compiler changes it.
std::uint64_t hash_state(const World& world, const Sources& sources);

}  // namespace phame
