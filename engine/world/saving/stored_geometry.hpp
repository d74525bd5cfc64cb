#pragma once

#include "assets/json.hpp"
#include "base/slot.hpp"

// A geometry that is not a shape is stored as its four lists or, if the scene writes it as a constant, as their digest.

namespace phame {

struct World;

JsonValue write_geometry(const World& world, Slot geometry);
/// Throws `Unfit`.
Slot read_geometry(World& world, const JsonValue& value);

}  // namespace phame
