#pragma once

#include <cstdint>
#include <span>

#include "compile/program/bytecode.hpp"

namespace phame {

/// As how many loop passes, or calls, one run through this code counts. It is 1 for all but the longest, which could
/// otherwise take hours to reach those limits.
std::uint32_t weight_of(std::span<const Instruction> code);

}  // namespace phame
