#include "compile/code/arithmetic.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/code/values.hpp"

namespace phame {
namespace {

double fold(Op op, double a, double b) {
  switch (op) {
#define PHAME_CASE(name, result) \
  case Op::name: return result;
    PHAME_BINARY_OPERATIONS(PHAME_CASE)
    PHAME_UNARY_OPERATIONS(PHAME_CASE)
#undef PHAME_CASE
    default: return 0;
  }
}

Value component(Body& body, const Value& value, int index) {
  return value.type == Type::number ? value : part_of(body, value, index, Type::number);
}

/// A vector's result must not overwrite a number that later components still need.
Value result_of(Body& body, Type type, Reg mark) {
  if (type == Type::number) body.code.release(mark);
  return temporary(body, type);
}

Op op_spelled(std::string_view spelling) {
  constexpr std::array<std::pair<std::string_view, Op>, 7> ops{{{"+", Op::add},
                                                                {"-", Op::subtract},
                                                                {"*", Op::multiply},
                                                                {"/", Op::divide},
                                                                {"//", Op::floor_divide},
                                                                {"%", Op::remainder},
                                                                {"**", Op::power}}};
  return std::ranges::find(ops, spelling, &std::pair<std::string_view, Op>::first)->second;
}

std::string operator_fix(Unit& unit, Op op, Type left, Type right) {
  if (op != Op::add && op != Op::subtract) return {};
  if (left == Type::text || right == Type::text) return "to put a value in text, splice it: 'Score ${score}'";
  if (unit.is(left, TypeInfo::Kind::list)) return "use push(…) or extend(…)";
  return is_numeric(left) && is_numeric(right) ? "make both the same kind of vector, as with vec2(n, n)" : "";
}

}  // namespace

Value unary_operation(Body& body, Op op, const Value& operand, Reg mark) {
  if (operand.is_constant()) {
    Value folded = operand;
    for (Slot& slot : folded.constant) slot.number = fold(op, slot.number, 0);
    return folded;
  }
  const Value result = result_of(body, operand.type, mark);
  for (int i = 0; i < builtin_width(operand.type); ++i) {
    body.code.emit({op, static_cast<Reg>(result.reg + i), static_cast<Reg>(operand.reg + i)});
  }
  return result;
}

Value binary_operation(Body& body, Op op, const Value& left, const Value& right, Reg mark) {
  const Type type = left.type == Type::number ? right.type : left.type;
  const bool folds = left.is_constant() && right.is_constant();
  Value result = folds ? Value{type} : result_of(body, type, mark);
  for (int i = 0; i < builtin_width(type); ++i) {
    const Value a = component(body, left, i);
    const Value b = component(body, right, i);
    const auto target = static_cast<Reg>(result.reg + i);
    if (folds) {
      result.constant.push_back({fold(op, a.constant[0].number, b.constant[0].number)});
    } else if (b.is_constant()) {
      body.code.emit({op + 1, target, a.reg, 0, body.unit.constant(b.constant[0])});
    } else if (a.is_constant()) {
      body.code.emit({op + 2, target, b.reg, 0, body.unit.constant(a.constant[0])});
    } else {
      body.code.emit({op, target, a.reg, b.reg});
    }
  }
  return result;
}

Value apply_operator(Body& body, std::string_view spelling, const Value& left, const Value& right, Reg mark,
                     SourceLocation at) {
  Unit& unit = body.unit;
  const Op op = op_spelled(spelling);
  const Type a = checked(left).type;
  const Type b = checked(right).type;
  body.code.here = at;
  if (op == Op::add && a == Type::text && b == Type::text) {
    if (!left.is_constant() || !right.is_constant())
      return join_as_text(body, std::array{Shown{left}, Shown{right}}, mark);
    const auto& texts = unit.program.texts;
    return text_value(body, texts[left.constant[0].index()] + texts[right.constant[0].index()]);
  }
  const bool scales = op != Op::add && op != Op::subtract && (a == Type::number || b == Type::number);
  const bool allowed = op == Op::power ? a == Type::number && b == Type::number : a == b || scales;
  if (!is_numeric(a) || !is_numeric(b) || !allowed) {
    unit.fail(ErrorKind::type_mismatch, at,
              fmt::format("'{}' does not work on {} and {}", spelling, unit.name(a), unit.name(b)),
              operator_fix(unit, op, a, b));
  }
  return binary_operation(body, op, left, right, mark);
}

}  // namespace phame
