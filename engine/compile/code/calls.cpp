#include "compile/code/calls.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/code/builtin_calls.hpp"
#include "compile/code/definitions.hpp"
#include "compile/code/expressions.hpp"
#include "compile/code/names.hpp"
#include "compile/code/native_functions.hpp"
#include "compile/code/values.hpp"
#include "compile/declare/foreign_words.hpp"
#include "compile/declare/members.hpp"
#include "compile/program/names_to_values.hpp"
#include "schema/verbs.hpp"

namespace phame {
namespace {

std::vector<const Expr*> match_symbols(Body& body, const Expr& expr, const std::vector<ValueSymbol*>& symbols) {
  std::vector<ParameterName> names;
  names.reserve(symbols.size());
  for (const ValueSymbol* symbol : symbols) names.push_back({symbol->name, symbol->has_initial()});
  return match_arguments(body, expr, names);
}

/// `receiver` gives `self` for a node's function.
template <typename Receiver>
Value call_function(Body& body, const Expr& expr, FunctionSymbol& function, Receiver receiver, bool wanted) {
  Unit& unit = body.unit;
  if (function.broken) abandon_call(body, expr);
  const std::vector<const Expr*> arguments = match_symbols(body, expr, function.parameters);
  const Reg first = body.code.top();
  if (function.method) settle_at(body, first, receiver());
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Type type = type_of(unit, *function.parameters[i]);
    const Reg target = body.code.allocate(unit.width(type));
    Value value = arguments[i] != nullptr ? expression_as(body, *arguments[i], type)
                                          : default_value(body, *function.parameters[i], first);
    // The callee only borrows its arguments, which a later one could edit before it starts.
    const auto calls = [](const Expr* later) { return later != nullptr && holds_call(*later); };
    if (std::any_of(arguments.begin() + static_cast<std::ptrdiff_t>(i) + 1, arguments.end(), calls)) {
      value = kept(body, value);
    }
    copy_to(body, target, value);
    body.code.release(target + unit.width(type));
  }
  const auto count = static_cast<Reg>(body.code.top() - first);
  body.calls(function.id, expr.at, body.whole_call == &expr);
  body.code.release(first);
  body.code.here = expr.at;
  const Value result = temporary(body, wanted ? result_of(unit, function, expr.at) : Type::nothing);
  const Reg target = result.type == Type::nothing ? 0 : result.reg;
  const std::uint32_t at = body.code.emit(
      {function.method ? Op::call_method : Op::call, target, first, count, function.method.value_or(function.id)});
  if (body.whole_call == &expr) body.note_stop(at).receiver = function.scope.self->id;
  return result;
}

Value construct(Body& body, const Expr& expr, RecordSymbol& record) {
  const std::vector<const Expr*> arguments = match_symbols(body, expr, record.fields);
  const std::vector<Field>& fields = body.unit.info(record.type).fields;
  std::vector<Piece> pieces;
  pieces.reserve(fields.size());
  for (std::size_t i = 0; i < fields.size(); ++i) {
    pieces.push_back({fields[i].offset, [&, i] {
                        return arguments[i] != nullptr ? expression_as(body, *arguments[i], fields[i].type)
                                                       : default_value(body, *record.fields[i]);
                      }});
  }
  return assemble(body, record.type, pieces, expr.at);
}

std::string unknown_function_fix(const Body& body, const Expr& expr) {
  const Scope& scope = body.scope;
  std::vector<std::string> names = function_names(*scope.self);
  if (scope.root != nullptr) append(names, function_names(*scope.root));
  append(names, function_names(*scope.scene->stage));
  if (scope.outlives_scenes) append(names, keys_of(body.unit.replay_functions));
  append(names, keys_of(scope.scene->records));
  append(names, native_names(body.unit));
  append(names, builtin_names(Receiver::none));
  append(names, builtin_names(Receiver::node));
  std::string fix = foreign_word_fix(Usage::call, expr.word, did_you_mean(expr.word, names));
  if (scope.scene->prefabs.contains(expr.word)) fix = fmt::format("a node is made by the step 'spawn: {}'", expr.word);
  if (std::ranges::find(verbs, expr.word, &Verb::word) != verbs.end()) {
    fix = fmt::format("it is a verb: write '{}: …'", expr.word);
  }
  return fix;
}

[[noreturn]] void fail_unknown_function(Body& body, const Expr& expr) {
  const Scope& scope = body.scope;
  if (!scope.self->broken && (scope.root == nullptr || !scope.root->broken)) {
    body.unit.report(ErrorKind::unknown_function, expr.at, fmt::format("unknown function '{}'", expr.word),
                     body.is_trial ? "" : unknown_function_fix(body, expr));
  }
  abandon_call(body, expr);
}

Value call_bare(Body& body, const Expr& expr, Type hint, bool wanted) {
  const Scope& scope = body.scope;
  const std::string& name = expr.word;
  const auto self = [&] { return self_value(body); };
  FunctionSymbol* global = find_global_function(body, name);
  FunctionSymbol* own = body.has_self() ? find_function(*scope.self, name) : nullptr;
  const bool own_builtin = has_builtin_method(*scope.self, name);
  FunctionSymbol* of_root = scope.root != nullptr ? find_function(*scope.root, name) : nullptr;
  if (global != nullptr && body.has_self() && (own != nullptr || own_builtin || of_root != nullptr)) {
    fail_ambiguous(body, expr, own != nullptr || own_builtin ? "self" : "root", global->signature.at);
  }
  if (own != nullptr) return call_function(body, expr, *own, self, wanted);
  if (global != nullptr) return call_function(body, expr, *global, self, wanted);
  if (own_builtin) return call_builtin_method(body, expr, place_of_value(self()), wanted);
  if (of_root != nullptr) return call_function(body, expr, *of_root, [&] { return root_value(body); }, wanted);
  if (const auto record = scope.scene->records.find(name); record != scope.scene->records.end()) {
    if (!wanted) fail_unused(body, expr);
    return construct(body, expr, *record->second);
  }
  if (!has_builtin_function(name) && find_native(body.unit, name) == nullptr) fail_unknown_function(body, expr);
  return call_builtin_function(body, expr, hint, wanted);
}

Value call_method(Body& body, const Expr& expr, bool wanted) {
  Place receiver;
  if (!attempt([&] { receiver = place_of(body, expr.operands[0]); })) abandon_call(body, expr);
  if (body.unit.is(receiver.type, TypeInfo::Kind::node)) {
    if (FunctionSymbol* function = find_function(body.unit.class_of(receiver.type), expr.word)) {
      return call_function(body, expr, *function, [&] { return read(body, receiver); }, wanted);
    }
  }
  return call_builtin_method(body, expr, receiver, wanted);
}

std::string describe(std::span<const ParameterName> parameters, const std::string& name) {
  std::string list;
  for (const ParameterName& parameter : parameters) {
    list += fmt::format("{}{}{}", list.empty() ? "" : ", ", parameter.name, parameter.optional ? " = …" : "");
  }
  return fmt::format("it is {}({})", name, list);
}

}  // namespace

Value call(Body& body, const Expr& expr, Type hint, bool wanted) {
  return expr.is(Expr::Kind::method) ? call_method(body, expr, wanted) : call_bare(body, expr, hint, wanted);
}

Value default_value(Body& body, ValueSymbol& symbol, Reg self) {
  const Type type = type_of(body.unit, symbol);
  if (!symbol.has_initial()) return constant_value(type, std::vector<Slot>(body.unit.width(type)));
  // One that is under way needs itself, and calls itself like any function.
  compile_initial(body.unit, symbol);
  if (!symbol.constant.empty()) return constant_value(type, symbol.constant);
  const Value result = temporary(body, type);
  const Reg count = symbol.scope.self->is_stage ? 0 : 1;
  body.calls(symbol.function, body.code.here, false);
  body.code.emit({Op::call, result.reg, self, count, symbol.function});
  return result;
}

std::span<const Expr> arguments_of(const Expr& call) {
  return std::span(call.operands).subspan(call.is(Expr::Kind::method) ? 1 : 0);
}

std::vector<const Expr*> match_arguments(Body& body, const Expr& call, std::span<const ParameterName> parameters) {
  const auto fail = [&](SourceLocation at, std::string message) {
    body.unit.report(ErrorKind::bad_arguments, at, std::move(message), describe(parameters, call.word));
    abandon_call(body, call);
  };
  body.unit.cost.add(parameters.size() * (10 + parameters.size() / 4), call.at);
  std::vector<const Expr*> matched(parameters.size());
  std::size_t position = 0;
  bool named = false;
  for (const Expr& argument : arguments_of(call)) {
    const bool has_name = argument.is(Expr::Kind::named_argument);
    if (named && !has_name) fail(argument.at, "an argument without a name cannot follow one with a name");
    named = has_name;
    const auto by_name = std::ranges::find(parameters, argument.word, &ParameterName::name) - parameters.begin();
    const std::size_t index = named ? by_name : position++;
    if (index >= parameters.size()) {
      fail(argument.at, named ? fmt::format("{}() has no parameter '{}'", call.word, argument.word)
                              : fmt::format("too many arguments: {}() takes {}", call.word, parameters.size()));
    }
    if (matched[index] != nullptr) fail(argument.at, fmt::format("'{}' is given twice", argument.word));
    matched[index] = named ? argument.operands.data() : &argument;
  }
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (matched[i] == nullptr && !parameters[i].optional) {
      fail(call.at, fmt::format("{}() needs a value for '{}'", call.word, parameters[i].name));
    }
  }
  return matched;
}

void abandon_call(Body& body, const Expr& call) {
  for (const Expr& argument : arguments_of(call)) {
    expression(body, argument.is(Expr::Kind::named_argument) ? argument.operands[0] : argument);
  }
  throw Abandoned{};
}

}  // namespace phame
