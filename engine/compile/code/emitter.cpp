#include "compile/code/emitter.hpp"

#include <algorithm>

#include "compile/program/code_weight.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

/// Whether it reads all its operands, then writes register A and nothing else.
bool only_writes_a(Op op) {
  switch (op) {
    case Op::move:
    case Op::load:
    case Op::get_global:
    case Op::get_dt:
    case Op::get_column:
    case Op::get_look:
    case Op::get_var:
    case Op::get_id:
    case Op::cast:
    case Op::length:
    case Op::get_item:
    case Op::finish_text: return true;
    default: return op < Op::if_less;
  }
}

}  // namespace

std::uint32_t CodeEmitter::emit(Instruction instruction) {
  cost_->add(CheckingCost::instruction, here);
  code_.push_back(instruction);
  locations_.push_back(here);
  return size() - 1;
}

void CodeEmitter::emit(Instruction instruction, Label target) {
  jumps_.push_back({emit(instruction), target});
  targets_[target.id].reached = targets_[target.id].reached || reachable_;
  if (instruction.op == Op::jump || instruction.op == Op::loop) end_flow();
}

Label CodeEmitter::label() {
  targets_.emplace_back();
  return {static_cast<std::uint32_t>(targets_.size() - 1)};
}

void CodeEmitter::bind(Label label) {
  targets_[label.id].position = size();
  reachable_ = reachable_ || targets_[label.id].reached;
  last_label_ = size();
}

Label CodeEmitter::mark_here() {
  const Label made = label();
  bind(made);
  return made;
}

bool CodeEmitter::redirect(Reg from, Reg to) {
  if (keeps_temporaries || code_.empty() || last_label_ == size()) return false;
  Instruction& last = code_.back();
  if (last.a != from || !only_writes_a(last.op)) return false;
  last.a = to;
  return true;
}

Reg CodeEmitter::allocate(std::uint32_t width) {
  const Reg first = top_;
  if (top_ + std::uint64_t{width} > limits::registers.most) {
    overflowed_ = true;
  } else {
    top_ += width;
  }
  peak_ = std::max(peak_, top_);
  return first;
}

void CodeEmitter::release(Reg mark) {
  if (!keeps_temporaries) top_ = mark;
}

const std::vector<Instruction>& CodeEmitter::finish() {
  for (const Jump& jump : jumps_) {
    Instruction& in = code_[jump.position];
    in.y = static_cast<std::int32_t>(targets_[jump.target.id].position - jump.position);
    if (in.op == Op::loop || in.op == Op::count_up) in.x = weight_of({&in + in.y, &in});
  }
  return code_;
}

}  // namespace phame
