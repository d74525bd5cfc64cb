#pragma once

#include <string_view>

#include "compile/program/program.hpp"
#include "phame/variant.hpp"

namespace phame {

struct World;

/// One of the scene's, its ids among them, or else of the engine's. Throws `Unfit` if there is none.
Field find_global(const Scene& scene, std::string_view name);

/// A global, then after each dot a field of a record, or a var, id or property of a node. Throws `Unfit`.
Variant read_path(World& world, std::string_view path);

}  // namespace phame
