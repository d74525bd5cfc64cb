#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compile/code/places.hpp"

namespace phame {

bool has_builtin_function(std::string_view name);
bool has_builtin_method(const ClassSymbol& owner, std::string_view name);
std::vector<std::string> builtin_names(Receiver receiver);

/// These throw `Abandoned`. `wanted` is false where the call is a statement.
Value call_builtin_function(Body& body, const Expr& expr, Type hint, bool wanted);
Value call_builtin_method(Body& body, const Expr& expr, const Place& receiver, bool wanted);

/// For a statement that only works out a value.
[[noreturn]] void fail_unused(Body& body, const Expr& expr);

}  // namespace phame
