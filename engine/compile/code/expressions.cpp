#include "compile/code/expressions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/code/across_scenes.hpp"
#include "compile/code/arithmetic.hpp"
#include "compile/code/calls.hpp"
#include "compile/code/names.hpp"
#include "compile/code/values.hpp"
#include "compile/declare/type_rules.hpp"

namespace phame {
namespace {

using ExprKind = Expr::Kind;

std::int32_t format_of(Body& body, const Expr& splice, const Value& value) {
  if (splice.word.empty() || value.failed()) return 0;
  Unit& unit = body.unit;
  constexpr std::uint64_t most = limits::format_width.most;
  static_assert(most < NumberFormat::shortest);
  const auto format = parse_number_format(splice.word, most);
  if (!format) {
    unit.fail(ErrorKind::expression_syntax, splice.at, fmt::format("'{}' is not a format", splice.word),
              fmt::format("formats look like .2f, 05 and +6.1f, with numbers up to {}", most));
  }
  if (!is_numeric(value.type) || value.type == Type::color) {
    unit.fail(ErrorKind::type_mismatch, splice.at,
              fmt::format("a format is for a number or vector, not for {}", unit.name(value.type)));
  }
  unit.program.formats.push_back(*format);
  return static_cast<std::int32_t>(unit.program.formats.size());
}

Value pieces(Body& body, const Expr& expr) {
  const Reg mark = body.code.top();
  std::vector<Shown> parts;
  parts.reserve(expr.operands.size());
  const bool calls = holds_call(expr);
  for (const Expr& piece : expr.operands) {
    const bool is_splice = piece.is(ExprKind::splice);
    Value value = expression(body, is_splice ? piece.operands[0] : piece);
    if (value.type == Type::nothing) value = convert(body, value, Type::text);
    // A later splice could edit a list that this one has only borrowed.
    if (&piece != &expr.operands.back() && calls) value = pinned(body, value);
    parts.push_back({value, is_splice ? format_of(body, piece, value) : 0});
  }
  for (const Shown& part : parts) checked(part.value);
  body.code.here = expr.at;
  Value text = join_as_text(body, parts, mark);
  text.spliced = true;
  return text;
}

Value list(Body& body, const Expr& expr, Type hint) {
  const std::vector<Expr>& items = expr.operands;
  if (is_numeric(hint) && hint != Type::number) {
    return assemble_vector(
        body, hint, items.size(), [&](std::size_t i) { return expression(body, items[i]); }, expr.at);
  }
  const Type wanted = body.unit.is(hint, TypeInfo::Kind::list) ? body.unit.info(hint).element : Type::nothing;
  const auto item = [&](std::size_t i, Type so_far) {
    return convert_if_possible(body, expression(body, items[i], wanted != Type::nothing ? wanted : so_far), wanted);
  };
  return assemble_list(body, items.size(), item, expr.at);
}

Value cast(Body& body, const Expr& expr) {
  Unit& unit = body.unit;
  const Reg mark = body.code.top();
  const Value given = expression(body, expr.operands[0]);
  const Type type = as_node_type(unit, resolve_type(unit, *body.scope.scene, {{expr.word}, expr.at}));
  if (type == Type::error) throw Abandoned{};
  if (!unit.is(type, TypeInfo::Kind::node)) {
    unit.fail(ErrorKind::type_mismatch, expr.at,
              fmt::format("'as' takes a prefab or a type of node, not {}", expr.word));
  }
  const Reg node = in_registers(body, checked(convert(body, given, Type::node)));
  body.code.release(mark);
  const Value result = temporary(body, type);
  body.code.emit({Op::cast, result.reg, node, 0, unit.info(type).class_id});
  return result;
}

Value negated(Body& body, const Expr& expr, Type hint) {
  const Reg mark = body.code.top();
  const Value operand = checked(expression(body, expr.operands[0], hint));
  return unary_operation(body, Op::negate,
                         is_numeric(operand.type) ? operand : checked(convert(body, operand, Type::number)), mark);
}

bool holds_list(const Expr& expr) { return expr.is(ExprKind::list) || std::ranges::any_of(expr.operands, holds_list); }

Value arithmetic(Body& body, const Expr& expr, Type hint) {
  const Reg mark = body.code.top();
  // No operator takes a list, so one that is written here is a vector.
  const auto operand = [&](const Expr& side, Type near) {
    if (!side.is(ExprKind::list) || (is_numeric(near) && near != Type::number)) return expression(body, side, near);
    return expression(body, side,
                      side.operands.size() == 2   ? Type::vec2
                      : side.operands.size() == 3 ? Type::vec3
                                                  : near);
  };
  // The result's type says what a written list is, but must not turn a number into a vector early.
  const bool hints = is_numeric(hint) && hint != Type::color && holds_list(expr.operands[0]);
  const Value left = operand(expr.operands[0], hints ? hint : Type::nothing);
  Value right = operand(expr.operands[1], left.type);
  if (left.type == Type::color && right.type == Type::text) right = convert_if_possible(body, right, Type::color);
  return apply_operator(body, expr.word, left, right, mark, expr.at);
}

/// Writes whether the code that `test(target)` emits falls through.
template <typename Test>
Value flag(Body& body, Test test) {
  const Value result = temporary(body, Type::boolean);
  const Label end = body.code.label();
  copy_to(body, result.reg, constant_value(Type::boolean, {Slot::of(false)}));
  test(end);
  copy_to(body, result.reg, constant_value(Type::boolean, {Slot::of(true)}));
  body.code.bind(end);
  body.code.release(result.reg + 1);
  return result;
}

Value either(Body& body, const Expr& expr) {
  Unit& unit = body.unit;
  const auto is_node = [&unit](Type type) { return type == Type::none || unit.is(type, TypeInfo::Kind::node); };
  const Label end = body.code.label();
  const Label holds = body.code.label();
  Value result = temporary(body, Type::boolean);
  std::array<Value, 2> sides;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    sides[i] = expression(body, expr.operands[i]);
    if (is_node(sides[i].type)) copy_to(body, result.reg, part_of(body, sides[i], 0, sides[i].type));
    jump_if(body, sides[i], true, holds);
    body.code.release(result.reg + 1);
  }
  // All zero bits are both false and none.
  copy_to(body, result.reg, constant_value(Type::boolean, {Slot{}}));
  body.code.emit({Op::jump}, end);
  body.code.bind(holds);
  if (is_node(checked(sides[0]).type) && is_node(checked(sides[1]).type)) {
    result.type = unify(unit, sides[0].type, sides[1].type).value_or(Type::node);
  } else {
    copy_to(body, result.reg, constant_value(Type::boolean, {Slot::of(true)}));
  }
  body.code.bind(end);
  return result;
}

bool is_literal(const Expr& expr) {
  return expr.is(ExprKind::number) || expr.is(ExprKind::text) || expr.is(ExprKind::list);
}

Value choice(Body& body, const Expr& expr, Type hint) {
  const Reg mark = body.code.top();
  const Label otherwise = body.code.label();
  const Label end = body.code.label();
  // A literal takes its type from the other side, so that side is compiled first.
  const bool swapped = is_literal(expr.operands[0]) && !is_literal(expr.operands[2]);
  const Expr& leading = expr.operands[swapped ? 2 : 0];
  const Expr& following = expr.operands[swapped ? 0 : 2];
  jump_if(body, expr.operands[1], swapped, otherwise);
  Value result = settle_at(body, mark, convert_if_possible(body, expression(body, leading, hint), hint));
  const Reg top = body.code.top();
  body.code.emit({Op::jump}, end);
  body.code.bind(otherwise);
  Value second = expression(body, following, hint != Type::nothing ? hint : result.type);
  second = checked(convert_if_possible(body, second, hint));
  const auto common = unify(body.unit, checked(result).type, second.type);
  if (!common) second = checked(convert(body, second, result.type));
  copy_to(body, result.reg, kept(body, second));
  body.code.bind(end);
  body.code.release(top);
  result.type = common.value_or(result.type);
  result.spliced = result.is_tile = false;
  return result;
}

Value evaluate(Body& body, const Expr& expr, Type hint) {
  switch (expr.kind) {
    case ExprKind::number: return number_value(expr.number);
    case ExprKind::boolean: return constant_value(Type::boolean, {Slot{expr.number}});
    case ExprKind::none: return constant_value(Type::none, {Slot{}});
    case ExprKind::text: return text_value(body, expr.word);
    case ExprKind::pieces: return pieces(body, expr);
    case ExprKind::list: return list(body, expr, hint);
    case ExprKind::empty_map: return constant_value(body.unit.program.types.map_of(Type::nothing), {Slot{}});
    case ExprKind::name:
    case ExprKind::member:
    case ExprKind::index: return read(body, place_of(body, expr));
    case ExprKind::call:
    case ExprKind::method: return call(body, expr, hint, true);
    case ExprKind::cast: return cast(body, expr);
    case ExprKind::negate: return negated(body, expr, hint);
    case ExprKind::arithmetic: return arithmetic(body, expr, hint);
    case ExprKind::logical_or: return either(body, expr);
    case ExprKind::choice: return choice(body, expr, hint);
    default: return flag(body, [&](Label end) { jump_if(body, expr, false, end); });
  }
}

}  // namespace

Value expression(Body& body, const Expr& expr, Type hint) {
  if (spans_scenes(body)) return across_scenes(body, [&](Body& one) { return expression(one, expr, hint); });
  Value value;
  body.code.here = expr.at;
  attempt([&] { value = evaluate(body, expr, hint); });
  value.at = expr.at;
  return value;
}

Value expression_as(Body& body, const Expr& expr, Type type) {
  return convert(body, expression(body, expr, type), type);
}

}  // namespace phame
