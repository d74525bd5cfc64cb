#include "compile/program/code_weight.hpp"

namespace phame {
namespace {

constexpr std::uint64_t instructions_in_weight = 128;
constexpr std::uint32_t slots_copied_in_instruction = 4;

std::uint32_t slots_copied_by(const Instruction& in) {
  switch (in.op) {
    case Op::move_many:
    case Op::share:
    case Op::call:
    case Op::call_method:
    case Op::return_value:
    case Op::go:
    case Op::emit: return in.c;
    case Op::get_wide_item:
    case Op::set_wide_item:
    case Op::get_entry:
    case Op::set_entry: return Part::unpack(in.x).width;
    default: return 0;
  }
}

}  // namespace

std::uint32_t weight_of(std::span<const Instruction> code) {
  std::uint64_t instructions = code.size();
  for (const Instruction& in : code) instructions += slots_copied_by(in) / slots_copied_in_instruction;
  return static_cast<std::uint32_t>(1 + instructions / instructions_in_weight);
}

}  // namespace phame
