#pragma once

#include "compile/code/body.hpp"

// Operations on numbers, and on each component of vectors and colours. Registers from `mark` up may be used again.

namespace phame {

Value unary_operation(Body& body, Op op, const Value& operand, Reg mark);
/// A number beside a vector stands for each of its components.
Value binary_operation(Body& body, Op op, const Value& left, const Value& right, Reg mark);
/// `left + right` and the like, by the operator's spelling. Throws `Abandoned` if the types do not allow it.
Value apply_operator(Body& body, std::string_view spelling, const Value& left, const Value& right, Reg mark,
                     SourceLocation at);

}  // namespace phame
