#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compile/code/builtin_signatures.hpp"

namespace phame {

struct Native;

/// Checks the signatures of a host's functions, and adds them to the program.
void declare_natives(Unit& unit, std::span<const Native> natives);
/// Null if there is none.
const BuiltinSignature* find_native(const Unit& unit, std::string_view name);
std::vector<std::string> native_names(const Unit& unit);

}  // namespace phame
