#pragma once

#include <string>
#include <string_view>

#include "assets/json.hpp"
#include "base/slot.hpp"
#include "phame/variant.hpp"
#include "schema/type.hpp"

// A host's values enter and leave by way of what is stored, so a recording holds exactly what the game took.

namespace phame {

struct World;

/// With `name` as its key.
JsonValue named_json(std::string_view name, const Variant& value);
/// Throws `Unfit` past the limits on what is stored.
Variant to_variant(const World& world, const Slot* value, Type type);

/// For a message that has no line of its own for the likely fix, which may be empty.
std::string with_fix(const std::string& message, const std::string& fix);

}  // namespace phame
