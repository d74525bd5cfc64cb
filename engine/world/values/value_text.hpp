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

/// For those who look on, to whom a value too long or deep to print is no error: they get its start.
std::string value_text_or_start(const World& world, const Slot* value, Type type);

}  // namespace phame
