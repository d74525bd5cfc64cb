#pragma once

#include "compile/code/body.hpp"

// None of these throw: a mistake is reported, and gives a failed value.

namespace phame {

/// `hint` says how to read a literal, such as `[1, 2]` as a vec2; the result may have any type.
Value expression(Body& body, const Expr& expr, Type hint = Type::nothing);
Value expression_as(Body& body, const Expr& expr, Type type);

/// Jumps to `target` if the condition is `when`, and else goes on.
void jump_if(Body& body, const Expr& condition, bool when, Label target);
/// The same, for a bool or node that has been evaluated.
void jump_if(Body& body, const Value& condition, bool when, Label target);

/// Compares two values by one of `== != < <= > >=`, `in` and `not in`. Throws `Abandoned`.
void jump_if_compares(Body& body, std::string_view mark, const Value& left, const Value& right, bool when, Label target,
                      SourceLocation at);

}  // namespace phame
