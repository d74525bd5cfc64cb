#include "compile/code/builtin_calls.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/code/arithmetic.hpp"
#include "compile/code/builtin_signatures.hpp"
#include "compile/code/calls.hpp"
#include "compile/code/expressions.hpp"
#include "compile/code/map_values.hpp"
#include "compile/code/native_functions.hpp"
#include "compile/code/solid_values.hpp"
#include "compile/code/values.hpp"
#include "compile/declare/foreign_words.hpp"
#include "compile/declare/members.hpp"
#include "compile/program/names_to_values.hpp"

namespace phame {
namespace {

using Kind = TypeInfo::Kind;
using Overloads = std::vector<const BuiltinSignature*>;

Overloads overloads_of(Receiver receiver, std::string_view name) {
  Overloads found;
  for (const BuiltinSignature& builtin : builtin_signatures()) {
    if (builtin.receiver() == receiver && builtin.signature.name == name) found.push_back(&builtin);
  }
  return found;
}

std::vector<Receiver> receivers_of(const ClassSymbol& owner) {
  if (owner.kind == NodeKind::camera) return {Receiver::node, Receiver::camera};
  if (owner.kind == NodeKind::particles) return {Receiver::node, Receiver::particles};
  if (owner.kind == NodeKind::scene3d) return {Receiver::node, Receiver::scene3d};
  if (is_3d(owner.kind)) return {Receiver::node3d, Receiver::node};
  if (owner.kind == NodeKind::tilemap) return {Receiver::node, Receiver::tilemap};
  return {Receiver::node};
}

std::vector<Receiver> receivers_of(Unit& unit, Type type) {
  if (type == Type::text) return {Receiver::text};
  if (type == Type::task) return {Receiver::task};
  if (type == Type::voice) return {Receiver::voice};
  switch (unit.info(type).kind) {
    case Kind::list: return {Receiver::list};
    case Kind::map: return {Receiver::map};
    case Kind::event: return {Receiver::event};
    case Kind::node: return receivers_of(unit.class_of(type));
    default: return {};
  }
}

/// Chooses among the overloads of a built-in, and evaluates and checks its arguments.
class BuiltinCall {
 public:
  BuiltinCall(Body& body, const Expr& expr, Overloads overloads, TypeBindings bindings, Type hint)
      : body_(body), unit_(body.unit), expr_(expr), overloads_(std::move(overloads)), bindings_(bindings), hint_(hint) {
    const std::size_t count = arguments_of(expr).size();
    const auto misfit = [count](const BuiltinSignature* builtin) {
      const auto& parameters = builtin->signature.parameters;
      return count > parameters.size() || (count < parameters.size() && !parameters[count].initial);
    };
    if (std::ranges::all_of(overloads_, misfit)) overloads_ = {overloads_.back()};
    if (overloads_.size() > 1) std::erase_if(overloads_, misfit);
    evaluate_arguments();
  }

  [[nodiscard]] const BuiltinSignature& chosen() const { return *overloads_.front(); }
  [[nodiscard]] std::vector<Value>& arguments() { return arguments_; }
  [[nodiscard]] Type generic() const { return bindings_.generic.value_or(Type::nothing); }
  [[nodiscard]] Type result() const {
    const auto& stated = chosen().signature.result;
    return stated ? bound_type(unit_, stated->words, bindings_).value_or(Type::error) : Type::nothing;
  }

 private:
  [[nodiscard]] std::span<const std::string> pattern(std::size_t index) const {
    return pattern_of(chosen().signature.parameters[index].name.type);
  }

  /// Rather than any value, or a list or map.
  [[nodiscard]] bool takes_one_of_a_kind(std::size_t index) const {
    return pattern(index).size() == 1 && pattern(index)[0] != "T";
  }

  void evaluate_arguments() {
    std::vector<ParameterName> names;
    for (const auto& parameter : chosen().signature.parameters)
      names.push_back({parameter.name.name, parameter.initial.has_value()});
    const std::vector<const Expr*> written = match_arguments(body_, expr_, names);
    for (std::size_t i = 0; i < written.size(); ++i) {
      const auto& initial = chosen().signature.parameters[i].initial;
      if (written[i] == nullptr) {
        arguments_.push_back(number_value(initial ? initial->number : 0));
        continue;
      }
      if (holds_call(*written[i])) {
        for (Value& earlier : arguments_) earlier = pinned(body_, earlier);
      }
      const Value value = expression(body_, *written[i], hint_for(i, *written[i]));
      if (overloads_.size() > 1) choose_by(checked(value));
      arguments_.push_back(fitted(i, value));
    }
    for (const Value& argument : arguments_) checked(argument);
  }

  [[nodiscard]] Type hint_for(std::size_t index, const Expr& written) const {
    const bool is_vector = written.is(Expr::Kind::list) && takes_one_of_a_kind(index);
    const Type vector = written.operands.size() == 3 ? Type::vec3 : Type::vec2;
    if (overloads_.size() > 1) return is_vector ? vector : Type::nothing;
    if (const auto known = bound_type(unit_, pattern(index), bindings_)) return *known;
    if (is_vector && hint_ != Type::color && hint_ != Type::rect) return vector;
    // What the caller expects of the result may say what the letter is: pick(['red', 'blue']) as a colour.
    TypeBindings expected;
    const auto& result = chosen().signature.result;
    if (!result || !bind_pattern(unit_, result->words, hint_, expected) || !expected.generic) {
      return pattern(index).back() == "V" ? Type::vec2 : Type::nothing;
    }
    return bound_type(unit_, pattern(index), expected).value_or(Type::nothing);
  }

  void choose_by(const Value& first) {
    std::vector<std::string> accepted;
    for (const BuiltinSignature* builtin : Overloads(overloads_)) {
      overloads_ = {builtin};
      TypeBindings trial;
      if (bind_pattern(unit_, pattern(0), first.type, trial)) return;
      accepted.push_back(describe_pattern(pattern(0)));
    }
    fail(first, one_of(accepted));
  }

  Value fitted(std::size_t index, const Value& given) {
    if (given.failed()) {
      if (!bindings_.generic) bindings_.generic = Type::error;
      return given;
    }
    // A node keeps its own type, which tells whether it is 2D or 3D.
    if (pattern(index)[0] == "node" && unit_.is(given.type, Kind::node)) return given;
    if (const auto known = bound_type(unit_, pattern(index), bindings_)) return convert(body_, given, *known);
    Value value = given;
    if (value.type == Type::text && takes_one_of_a_kind(index))
      value = checked(convert_if_possible(body_, value, Type::color));
    if (pattern(index).size() == 1 && pattern(index)[0] == "T" && unit_.is(hint_, Kind::list)) {
      value = checked(convert_if_possible(body_, value, unit_.info(hint_).element));
    }
    if (!bind_pattern(unit_, pattern(index), value.type, bindings_)) fail(given, describe_pattern(pattern(index)));
    return value;
  }

  [[noreturn]] void fail(const Value& value, const std::string& expected) const {
    const bool wants_len = expr_.word == "count" || expr_.word == "length";
    unit_.fail(ErrorKind::type_mismatch, value.at,
               fmt::format("{}() expects {}, found {}", expr_.word, expected, unit_.name(value.type)),
               wants_len && unit_.info(value.type).is_collection() ? "for how many items it has, write len(…)" : "");
  }

  Body& body_;
  Unit& unit_;
  const Expr& expr_;
  Overloads overloads_;
  TypeBindings bindings_;
  Type hint_;
  std::vector<Value> arguments_;
};

Value emit_inline(Body& body, const Expr& expr, Type result, const std::vector<Value>& arguments, Reg mark) {
  const std::string& name = expr.word;
#define PHAME_UNARY(op, formula) \
  if (name == #op) return unary_operation(body, Op::op, arguments[0], mark);
  PHAME_UNARY_OPERATIONS(PHAME_UNARY)
#undef PHAME_UNARY
  if (name == "min" || name == "max") {
    return binary_operation(body, name == "min" ? Op::min : Op::max, arguments[0], arguments[1], mark);
  }
  if (name == "clamp") {
    const Value raised = binary_operation(body, Op::max, arguments[0], arguments[1], body.code.top());
    return binary_operation(body, Op::min, raised, arguments[2], mark);
  }
  bool in_a_row = true;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    in_a_row = in_a_row && arguments[i].temporary && arguments[i].reg == arguments[0].reg + i;
  }
  if (in_a_row) return {result, arguments[0].reg, {}, expr.at, true};
  return assemble_vector(body, result, arguments.size(), [&](std::size_t i) { return arguments[i]; }, expr.at);
}

/// `min(a, b, c)` is `min(min(a, b), c)`.
Expr in_pairs(const Expr& expr) {
  Expr outer = expr;
  Expr inner = expr;
  const auto half = static_cast<std::ptrdiff_t>(expr.operands.size() / 2);
  inner.operands.assign(expr.operands.begin(), expr.operands.end() - half);
  outer.operands.assign(expr.operands.end() - half, expr.operands.end());
  Expr rest = half > 1 ? outer : outer.operands[0];
  outer.operands = {std::move(inner), std::move(rest)};
  return outer;
}

Value emit_builtin(Body& body, const Expr& expr, BuiltinCall& call, Reg mark, bool wanted) {
  Unit& unit = body.unit;
  const BuiltinSignature& builtin = call.chosen();
  if (!wanted && builtin.effects() == effect::pure) fail_unused(body, expr);
  body.code.here = expr.at;
  if (builtin.row == nullptr) return emit_inline(body, expr, call.result(), call.arguments(), mark);
  if (builtin.row->id == Builtin::list_length) {
    const Reg list = in_registers(body, call.arguments()[0]);
    body.code.release(mark);
    const Value length = temporary(body, Type::number);
    body.code.emit({Op::length, length.reg, list, static_cast<Reg>(std::max(unit.width(call.generic()), 1U))});
    return length;
  }
  if (builtin.row->id == Builtin::sort && call.generic() != Type::number && call.generic() != Type::text) {
    unit.fail(ErrorKind::type_mismatch, expr.at,
              fmt::format("sort() works on numbers and texts, not on {}", unit.name(call.generic())));
  }
  if (call.generic() == Type::nothing && builtin.signature.result && builtin.signature.result->words[0] == "N")
    unit.fail(ErrorKind::type_needed, expr.at, fmt::format("{}() is given a list that can hold nothing", expr.word));
  check_call_dimension(body, builtin, call.arguments());
  if (builtin.receiver() == Receiver::tilemap) note_map_names(unit, builtin, call.arguments());
  if (builtin.effects() != effect::edits) body.has_effect(builtin.effects(), expr.word + "()", expr.at);
  // Cancelling runs defers, which may edit anything.
  if (builtin.row->id == Builtin::cancel) body.has_effect(effect::edits, "cancel()", expr.at);
  if (builtin.native) call.arguments().insert(call.arguments().begin(), number_value(*builtin.native));
  Value result = call_internal(body, builtin.row->id, call.result(), call.arguments(), call.generic());
  result.is_tile = builtin.row->id == Builtin::tile_at;
  return result;
}

}  // namespace

bool has_builtin_function(std::string_view name) { return !overloads_of(Receiver::none, name).empty(); }

bool has_builtin_method(const ClassSymbol& owner, std::string_view name) {
  return std::ranges::any_of(receivers_of(owner),
                             [name](Receiver receiver) { return !overloads_of(receiver, name).empty(); });
}

std::vector<std::string> builtin_names(Receiver receiver) {
  std::vector<std::string> names;
  for (const BuiltinSignature& builtin : builtin_signatures()) {
    if (builtin.receiver() == receiver) names.push_back(builtin.signature.name);
  }
  return names;
}

Value call_builtin_function(Body& body, const Expr& expr, Type hint, bool wanted) {
  if ((expr.word == "min" || expr.word == "max") && expr.operands.size() > 2) {
    return call_builtin_function(body, in_pairs(expr), hint, wanted);
  }
  const Reg mark = body.code.top();
  const BuiltinSignature* native = find_native(body.unit, expr.word);
  BuiltinCall call(body, expr, native != nullptr ? Overloads{native} : overloads_of(Receiver::none, expr.word), {},
                   hint);
  return emit_builtin(body, expr, call, mark, wanted);
}

Value call_builtin_method(Body& body, const Expr& expr, const Place& receiver, bool wanted) {
  Unit& unit = body.unit;
  const bool is_node = unit.is(receiver.type, Kind::node);
  Overloads overloads;
  std::vector<std::string> names = is_node ? function_names(unit.class_of(receiver.type)) : std::vector<std::string>{};
  for (const Receiver kind : receivers_of(unit, receiver.type)) {
    if (overloads.empty()) overloads = overloads_of(kind, expr.word);
    if (overloads.empty()) append(names, builtin_names(kind));
  }
  if (overloads.empty()) {
    const std::string fix = has_builtin_function(expr.word) ? fmt::format("it is a function: write {}(…)", expr.word)
                            : is_node                       ? did_you_mean(expr.word, names)
                                                            : suggest_one_of(expr.word, names);
    if (!is_node || !unit.class_of(receiver.type).broken) {
      unit.report(ErrorKind::unknown_member, expr.at,
                  fmt::format("{} has no method '{}'", unit.name(receiver.type), expr.word),
                  foreign_word_fix(Usage::call, expr.word, fix));
    }
    abandon_call(body, expr);
  }

  const Reg mark = body.code.top();
  const bool edits = overloads[0]->effects() == effect::edits;
  if (edits) check_writable(body, receiver, expr.word + "()");
  TypeBindings bindings;
  if (unit.info(receiver.type).is_collection()) bindings.generic = unit.info(receiver.type).element;
  if (is_node) bindings.member = child_type(unit, receiver.type);
  Value self = edits ? Value{} : read(body, receiver);
  if (std::ranges::any_of(arguments_of(expr), holds_call)) self = pinned(body, self);
  BuiltinCall call(body, expr, std::move(overloads), bindings, Type::nothing);
  // The arguments come first, since one of them may be the very list.
  for (Value& argument : call.arguments()) argument = edits ? pinned(body, argument) : argument;
  call.arguments().insert(call.arguments().begin(), edits ? read_to_edit(body, receiver) : self);
  call.arguments()[0].temporary = false;
  return emit_builtin(body, expr, call, mark, wanted);
}

void fail_unused(Body& body, const Expr& expr) {
  std::string fix = "assign it, or give it to let";
  if (expr.word == "==") fix = "to assign, write '='";
  if (expr.is(Expr::Kind::name) || expr.is(Expr::Kind::member)) fix = "a step is an assignment, a call or a verb";
  body.unit.fail(ErrorKind::unused_value, expr.at, "this works out a value and does nothing with it", fix);
}

}  // namespace phame
