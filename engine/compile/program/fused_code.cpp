#include "compile/program/fused_code.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace phame {
namespace {

struct FusedSecond {
  Op op;
  Reg Instruction::* takes;
};

#define PHAME_FIRST(name) Op::name,
#define PHAME_SECOND(first, name, operand) {Op::name, &Instruction::operand},
constexpr auto fused_firsts = std::to_array<Op>({PHAME_FUSED_FIRSTS(PHAME_FIRST)});
constexpr auto fused_seconds = std::to_array<FusedSecond>({PHAME_FUSED_SECONDS(PHAME_SECOND, )});
#undef PHAME_FIRST
#undef PHAME_SECOND

/// Of the two ways to write a sum or a product, the one that has the constant last, or `first` first.
Instruction commuted(Instruction in, Reg first) {
  if (in.op == Op::k_add) in.op = Op::add_k;
  if (in.op == Op::k_multiply) in.op = Op::multiply_k;
  if ((in.op == Op::add || in.op == Op::multiply) && in.c == first) std::swap(in.b, in.c);
  return in;
}

}  // namespace

void extend_fused_code(const std::vector<Instruction>& code, std::vector<Instruction>& fused) {
  while (fused.size() < code.size()) {
    const Instruction next = commuted(code[fused.size()], fused.empty() ? 0 : fused.back().a);
    if (!fused.empty()) {
      Instruction& last = fused.back();
      const auto* first = std::ranges::find(fused_firsts, last.op);
      const auto* second = std::ranges::find(fused_seconds, next.op, &FusedSecond::op);
      if (first != fused_firsts.end() && second != fused_seconds.end() && next.*second->takes == last.a) {
        const auto pair = (first - fused_firsts.begin()) * std::ssize(fused_seconds) + (second - fused_seconds.begin());
        last.op = Op::count + static_cast<int>(pair);
      }
    }
    fused.push_back(next);
  }
}

}  // namespace phame
