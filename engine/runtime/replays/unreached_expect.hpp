#pragma once

#include <optional>

#include "base/sources.hpp"
#include "world/scheduler/coroutine.hpp"

namespace phame {

struct World;

/// The first `expect` that still lies ahead of a waiting script or its branches. None does in a loop that never ends,
/// since such a script is meant to be cut off.
std::optional<SourceLocation> unreached_expect(const World& world, CoroutineId script);

}  // namespace phame
