#pragma once

#include <cstdint>

#include "compile/declare/declarations.hpp"

namespace phame {

/// Sums up a scene's steps, binds, records and events, and the tree of nodes that they stand in. Comments, layout,
/// initial values, assets, input and the window are left out. Stored states hold it, so it may never change.
std::uint64_t digest_scripts(Roots roots);

}  // namespace phame
