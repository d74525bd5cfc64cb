#include <fmt/core.h>

#include <algorithm>

#include "compile/code/across_scenes.hpp"
#include "compile/code/expressions.hpp"
#include "compile/code/map_values.hpp"
#include "compile/code/values.hpp"
#include "compile/declare/type_rules.hpp"

namespace phame {
namespace {

using ExprKind = Expr::Kind;

struct Comparison {
  std::string_view mark;
  Op op;
  /// The same test with its operands exchanged.
  Op mirrored;
};

constexpr auto comparisons = std::to_array<Comparison>({
    {"<", Op::if_less, Op::if_greater},
    {"<=", Op::if_less_equal, Op::if_greater_equal},
    {">", Op::if_greater, Op::if_less},
    {">=", Op::if_greater_equal, Op::if_less_equal},
    {"==", Op::if_equal, Op::if_equal},
});

void compare_numbers(Body& body, std::string_view mark, const Value& left, const Value& right, bool when,
                     Label target) {
  const Comparison& comparison = *std::ranges::find(comparisons, mark, &Comparison::mark);
  const bool mirror = left.is_constant() && !right.is_constant();
  const Value& second = mirror ? left : right;
  const Op op = (mirror ? comparison.mirrored : comparison.op) + (when ? 0 : 1);
  const Reg first = in_registers(body, mirror ? right : left);
  if (second.is_constant()) {
    body.code.emit({op + 2, first, 0, 0, body.unit.constant(second.constant[0])}, target);
  } else {
    body.code.emit({op, first, second.reg}, target);
  }
}

[[noreturn]] void fail_comparison(Body& body, std::string_view mark, Type left, Type right, SourceLocation at) {
  Unit& unit = body.unit;
  const bool wants_cast = unit.is(left, TypeInfo::Kind::node) && unit.is(right, TypeInfo::Kind::prefab);
  unit.fail(ErrorKind::type_mismatch, at,
            fmt::format("'{}' does not work on {} and {}", mark, unit.name(left), unit.name(right)),
            wants_cast ? "to ask what a node is, write 'node as Prefab'" : "");
}

void compare_equal(Body& body, Value left, Value right, bool when, Label target, SourceLocation at) {
  Unit& unit = body.unit;
  note_compared_tile(unit, left, right);
  note_compared_tile(unit, right, left);
  // Text gives way to a colour or enum, so that its spelling is checked.
  if (right.type == Type::text) right = checked(convert_if_possible(body, right, left.type));
  if (left.type == Type::text) left = checked(convert_if_possible(body, left, right.type));
  if (left.type == Type::text) right = checked(convert_if_possible(body, right, Type::text));
  if (right.type == Type::text) left = checked(convert_if_possible(body, left, Type::text));
  const auto type = unify(unit, left.type, right.type);
  if (!type || *type == Type::nothing) fail_comparison(body, "==", left.type, right.type, at);

  const TypeInfo& info = unit.info(*type);
  if (info.kind == TypeInfo::Kind::node || is_handle(*type)) {
    if (left.is_constant()) std::swap(left, right);
    const Reg first = in_registers(body, left);
    const Instruction is_none{when ? Op::unless_true : Op::if_true, first};
    body.code.emit(right.is_constant() ? is_none : Instruction{when ? Op::if_same : Op::unless_same, first, right.reg},
                   target);
  } else if (info.width == 1 && *type != Type::text && !info.is_collection() && !info.has_fields()) {
    compare_numbers(body, "==", left, right, when, target);
  } else {
    jump_if(body, call_internal(body, Builtin::equal, Type::boolean, {left, right}, *type), when, target);
  }
}

void compare_member(Body& body, const Value& item, const Value& whole, bool when, Label target, SourceLocation at) {
  Unit& unit = body.unit;
  const TypeInfo& info = unit.info(whole.type);
  if (info.kind == TypeInfo::Kind::map) {
    const Value key = checked(convert(body, item, Type::text));
    jump_if(body, call_internal(body, Builtin::has_key, Type::boolean, {whole, key}), when, target);
    return;
  }
  const bool in_text = whole.type == Type::text;
  if (!in_text && info.kind != TypeInfo::Kind::list) fail_comparison(body, "in", item.type, whole.type, at);
  const Type element = in_text ? Type::text : info.element;
  const Value sought = item.type == Type::number ? item : checked(convert_if_possible(body, item, element));
  const auto type = element == Type::nothing ? sought.type : unify(unit, sought.type, element);
  if (!type || *type == Type::nothing) fail_comparison(body, "in", item.type, whole.type, at);
  const Builtin find = in_text ? Builtin::text_index_of : Builtin::index_of;
  compare_numbers(body, ">=", call_internal(body, find, Type::number, {whole, sought}, *type), number_value(0), when,
                  target);
}

/// Evaluates an operand, and notes it for the message of a failing `expect`.
Value witnessed(Body& body, const Expr& expr, Type hint) {
  Witnesses* witnesses = body.witnesses;
  const Temporarily<Witnesses*> only_the_whole(body.witnesses, nullptr);
  // Only the result is kept: calls need their arguments in a row.
  const Temporarily frees(body.code.keeps_temporaries, false);
  Value value = expression(body, expr, hint);
  const auto is_written_out = [](const Expr& item) { return item.is(ExprKind::number) || item.is(ExprKind::text); };
  const bool is_literal =
      value.is_constant() || (expr.is(ExprKind::list) && std::ranges::all_of(expr.operands, is_written_out));
  if (witnesses == nullptr || is_literal || witnesses->operands.size() == Witnesses::most) return value;
  copy_to(body, witnesses->flags + witnesses->operands.size(), constant_value(Type::boolean, {Slot::of(true)}));
  witnesses->operands.push_back({expr.source, value});
  return value;
}

void comparison(Body& body, const Expr& expr, bool when, Label target) {
  const Expr& first = expr.operands[0];
  const Expr& second = expr.operands[1];
  const bool member = expr.word.ends_with("in");
  Value left;
  Value right;
  if (first.is(Expr::Kind::list) && !second.is(Expr::Kind::list) && !holds_call(first)) {
    // The other side says whether the literal is a vector.
    right = witnessed(body, second, Type::nothing);
    left = witnessed(body, first, member ? body.unit.info(right.type).element : right.type);
  } else {
    left = witnessed(body, first, Type::nothing);
    if (holds_call(second)) left = pinned(body, left);
    right = witnessed(body, second, member ? body.unit.program.types.list_of(left.type) : left.type);
  }
  if (member && left.is_tile && second.is(ExprKind::list)) {
    for (const Expr& item : second.operands) {
      if (item.is(ExprKind::text)) note_compared_tile(body.unit, left, text_value(body, item.word, item.at));
    }
  }
  jump_if_compares(body, expr.word, left, right, when, target, expr.at);
}

void test(Body& body, const Expr& expr, bool when, Label target) {
  if (expr.is(ExprKind::logical_not)) {
    jump_if(body, expr.operands[0], !when, target);
  } else if (expr.is(ExprKind::logical_and) || expr.is(ExprKind::logical_or)) {
    const bool decisive = expr.is(ExprKind::logical_or);
    const Label past = body.code.label();
    jump_if(body, expr.operands[0], decisive, when == decisive ? target : past);
    jump_if(body, expr.operands[1], when, target);
    body.code.bind(past);
  } else if (expr.is(ExprKind::comparison)) {
    comparison(body, expr, when, target);
  } else {
    jump_if(body, witnessed(body, expr, Type::nothing), when, target);
  }
}

/// Keeps both ways open after a mistake, so that no other error follows from it.
void jump_anyhow(Body& body, Label target) { body.code.emit({Op::if_true}, target); }

}  // namespace

void jump_if(Body& body, const Expr& condition, bool when, Label target) {
  const Reg mark = body.code.top();
  if (spans_scenes(body)) {
    jump_if(body, expression(body, condition), when, target);
  } else if (!attempt([&] { test(body, condition, when, target); })) {
    jump_anyhow(body, target);
  }
  body.code.release(mark);
}

void jump_if(Body& body, const Value& condition, bool when, Label target) {
  const bool is_node = body.unit.is(condition.type, TypeInfo::Kind::node);
  if (!is_node && condition.type != Type::boolean && condition.type != Type::none) {
    if (!condition.failed()) {
      body.unit.report(ErrorKind::type_mismatch, condition.at,
                       fmt::format("a condition is a bool or a node, not {}", body.unit.name(condition.type)),
                       condition.type == Type::number ? "compare it, as in '… != 0'" : "");
    }
    jump_anyhow(body, target);
  } else if (!condition.is_constant()) {
    body.code.emit({(is_node ? Op::if_on_stage : Op::if_true) + (when ? 0 : 1), condition.reg}, target);
  } else if (condition.constant[0].flag() == when) {
    body.code.emit({Op::jump}, target);
  }
}

void jump_if_compares(Body& body, std::string_view mark, const Value& left, const Value& right, bool when, Label target,
                      SourceLocation at) {
  checked(left);
  checked(right);
  body.code.here = at;
  if (mark == "==" || mark == "!=") {
    compare_equal(body, left, right, when == (mark == "=="), target, at);
  } else if (mark.ends_with("in")) {
    compare_member(body, left, right, when == (mark == "in"), target, at);
  } else if (left.type == Type::text && right.type == Type::text) {
    const Value order = call_internal(body, Builtin::compare_texts, Type::number, {left, right});
    compare_numbers(body, mark, order, number_value(0), when, target);
  } else if (left.type == Type::number && right.type == Type::number) {
    compare_numbers(body, mark, left, right, when, target);
  } else {
    fail_comparison(body, mark, left.type, right.type, at);
  }
}

}  // namespace phame
