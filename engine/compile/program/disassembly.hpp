#pragma once

#include <string>
#include <string_view>

#include "compile/program/program.hpp"

namespace phame {

/// An instruction's operands as `bytecode.hpp` writes them, such as "A = B, K".
std::string_view operand_pattern(Op op);

/// A function's instructions, one a line: `2  add_k r3 = r2, 1`.
std::string disassemble(const Function& function, const Program& program);

}  // namespace phame
