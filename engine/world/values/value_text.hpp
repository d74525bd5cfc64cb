#pragma once

#include <string>

#include "base/number_text.hpp"
#include "base/slot.hpp"
#include "schema/type.hpp"

namespace phame {

struct World;

std::string number_text(double number);

/// Adds a value as `print` and `${…}` show it. `format` is for numbers and vectors, and may be null.
void append_value(std::string& out, const World& world, const Slot* value, Type type,
                  const NumberFormat* format = nullptr);

}  // namespace phame
