#include "world/interpreter/batch_plan.hpp"

#include <algorithm>
#include <bitset>
#include <span>

#include "compile/program/disassembly.hpp"

namespace phame {
namespace {

using Registers = std::bitset<BatchPlan::most_registers>;

bool can_batch(Op op) {
  switch (op) {
    case Op::move:
    case Op::move_many:
    case Op::load:
    case Op::jump:
    case Op::if_true:
    case Op::unless_true:
    case Op::if_same:
    case Op::unless_same:
    case Op::if_on_stage:
    case Op::unless_on_stage:
    case Op::get_global:
    case Op::get_column:
    case Op::get_look:
    case Op::get_derived:
    case Op::get_var:
    case Op::get_id:
    case Op::builtin:
    case Op::answer: return true;
    default: return op < Op::move;
  }
}

bool reads_member(Op op) {
  return op == Op::get_column || op == Op::get_look || op == Op::get_derived || op == Op::get_var || op == Op::get_id;
}

bool has_operand(const Instruction& in, char letter) {
  return operand_pattern(in.op).find(letter) != std::string_view::npos;
}
bool writes_a(const Instruction& in) { return operand_pattern(in.op).starts_with("A ="); }
bool compares_with_constant(const Instruction& in) { return has_operand(in, 'J') && has_operand(in, 'K'); }

Registers registers_read(const Instruction& in, const UntilSite& site) {
  Registers read;
  if (has_operand(in, 'A') && !writes_a(in)) read.set(in.a);
  if (has_operand(in, 'B') && !(site.has_self && in.b == self_register && reads_member(in.op))) {
    for (int i = 0; i < (has_operand(in, 'c') ? in.c : 1); ++i) read.set(in.b + i);
  }
  if (has_operand(in, 'C')) read.set(in.c);
  return read;
}

}  // namespace

BatchPlan plan_batch(const UntilSite& site, const Program& program) {
  const std::span<const Instruction> code = std::span(program.code).subspan(site.begin, site.end - site.begin);
  const std::uint32_t registers = program.function_at(site.begin).frame_size;
  if (registers > BatchPlan::most_registers || !std::ranges::all_of(code, can_batch, &Instruction::op)) return {};

  // Jumps only go forwards, so one pass back finds which registers are still to be read at each instruction.
  std::vector<Registers> needed(code.size() + 1);
  std::vector<Registers> needed_after(code.size());
  std::vector<bool> is_jumped_to(code.size() + 1);
  for (std::size_t i = code.size(); i-- > 0;) {
    const Instruction& in = code[i];
    if (in.op != Op::jump && in.op != Op::answer) needed_after[i] = needed[i + 1];
    if (has_operand(in, 'J')) {
      needed_after[i] |= needed[i + in.y];
      is_jumped_to[i + in.y] = true;
    }
    needed[i] = needed_after[i];
    if (writes_a(in)) needed[i].reset(in.a);
    needed[i] |= registers_read(in, site);
  }

  BatchPlan plan{true, {}, static_cast<Reg>(registers), std::vector<bool>(code.size())};
  for (Reg reg = 0; reg < std::min<Reg>(site.first_temporary, plan.registers); ++reg) {
    if (needed[0][reg]) plan.inputs.push_back(reg);
  }
  for (std::size_t i = 1; i < code.size(); ++i) {
    plan.passed_on[i - 1] = compares_with_constant(code[i]) && code[i].a == code[i - 1].a && !is_jumped_to[i] &&
                            !needed_after[i][code[i].a];
  }
  return plan;
}

}  // namespace phame
