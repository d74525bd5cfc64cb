#pragma once

#include <span>
#include <string>
#include <vector>

#include "compile/code/body.hpp"

namespace phame {

/// A call or a method call. `wanted` is false where it is a statement. Throws `Abandoned`.
Value call(Body& body, const Expr& expr, Type hint, bool wanted);

/// The default of a field or parameter. `self` is the node that a parameter's default may read.
Value default_value(Body& body, ValueSymbol& symbol, Reg self = 0);

/// The arguments that were written, without a method's receiver.
std::span<const Expr> arguments_of(const Expr& call);

struct ParameterName {
  std::string_view name;
  bool optional;
};
/// The argument for each parameter, null where it takes its default. Throws `Abandoned` if they do not match.
std::vector<const Expr*> match_arguments(Body& body, const Expr& call, std::span<const ParameterName> parameters);

/// Looks for mistakes in the arguments of a call that has itself failed, and throws `Abandoned`.
[[noreturn]] void abandon_call(Body& body, const Expr& call);

}  // namespace phame
