#pragma once

#include <vector>

#include "compile/program/bytecode.hpp"

// An instruction whose result the next one uses is run with it as one, which spares a dispatch and a trip through
// memory. Only the first one's `op` changes, so code may still jump to the second, and every pc keeps its meaning.

// X(name)
#define PHAME_FUSED_FIRSTS(X) \
  X(add) X(add_k) X(subtract) X(subtract_k) X(multiply) X(multiply_k) X(get_column) X(get_var) X(get_global)

// X(first, name, the operand that is the first one's result)
// clang-format off
#define PHAME_FUSED_SECONDS(X, first) \
  X(first, add, b) X(first, add_k, b) X(first, subtract, b) X(first, subtract_k, b) \
  X(first, multiply, b) X(first, multiply_k, b) \
  X(first, if_less_k, a) X(first, unless_less_k, a) X(first, if_less_equal_k, a) X(first, unless_less_equal_k, a) \
  X(first, if_greater_k, a) X(first, unless_greater_k, a) \
  X(first, if_greater_equal_k, a) X(first, unless_greater_equal_k, a) \
  X(first, set_column, a) X(first, add_column, c)
// clang-format on

namespace phame {

/// Brings `fused` up to the length of `code`. The pairs are numbered on from `Op::count`, by first and then by second.
void extend_fused_code(const std::vector<Instruction>& code, std::vector<Instruction>& fused);

}  // namespace phame
