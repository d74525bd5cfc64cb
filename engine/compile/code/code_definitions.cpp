#include <fmt/core.h>

#include "compile/code/definitions.hpp"
#include "compile/code/expressions.hpp"
#include "compile/code/names.hpp"
#include "compile/code/steps.hpp"
#include "compile/code/values.hpp"
#include "compile/code/yaml_values.hpp"
#include "compile/declare/type_rules.hpp"

namespace phame {
namespace {

void declare_parameter(Body& body, const std::string& name, SourceLocation at, Type type) {
  const std::uint32_t width = body.unit.width(type);
  const Reg reg = body.code.allocate(width);
  body.declare({name, at, type, reg, false, true});
  if (!holds_collection(body.unit, type)) return;
  body.facts.parameter_shares.push_back(body.code.emit({Op::share, reg, 0, static_cast<Reg>(width)}));
}

FunctionId finish_steps(Body& body, const DocNode& steps, std::string name) {
  body.name = std::move(name);
  const FunctionId id = body.unit.add_function(body.name);
  compile_whole(body, steps);
  body.finish(id);
  return id;
}

std::optional<Type> stated_result(Unit& unit, FunctionSymbol& function) {
  if (function.signature.result && !function.result) {
    function.result = resolve_type(unit, *function.scope.scene, *function.signature.result);
  }
  return function.signature.result ? function.result : std::nullopt;
}

}  // namespace

Type result_of(Unit& unit, FunctionSymbol& function, SourceLocation at) {
  if (const auto stated = stated_result(unit, function)) return *stated;
  if (function.progress == Settling::under_way) {
    unit.fail(ErrorKind::type_needed, at,
              fmt::format("{}() is recursive, so it must state its result's type", function.signature.name),
              fmt::format("declare it as '{}(…) as number:', or whichever type it is", function.signature.name));
  }
  const Temporarily deeper(unit.inference_depth, unit.inference_depth + 1);
  check_inference_depth(unit, function.signature.at);
  compile_function(unit, function);
  return function.result.value_or(Type::error);
}

void compile_function(Unit& unit, FunctionSymbol& function) {
  if (function.progress != Settling::untouched || function.broken) return;
  function.progress = Settling::under_way;
  const std::size_t errors = unit.diagnostics.size();
  Body body(unit, function.scope, Body::Kind::function, rules::function);
  body.name = unit.program.functions[function.id].name;
  body.path = "functions/" + function.signature.name;
  body.code.here = function.signature.at;
  body.result = stated_result(unit, function);
  body.result_stated = body.result.has_value();
  for (ValueSymbol* parameter : function.parameters) {
    declare_parameter(body, parameter->name, parameter->at, type_of(unit, *parameter));
  }
  const bool ends = compile_whole(body, *function.steps);
  const bool clean = unit.diagnostics.size() == errors;
  function.result = body.result.value_or(clean ? Type::nothing : Type::error);
  if (ends && clean && function.result != Type::nothing && function.result != Type::error) {
    unit.report(ErrorKind::missing_return, function.signature.at,
                fmt::format("{}() can reach its end without returning a value", function.signature.name),
                "end it with a return that has no guard");
  }
  body.finish(function.id);
  if (unit.diagnostics.size() > errors) unit.lasting_errors = unit.diagnostics.size();
  function.progress = Settling::done;
}

void check_override(Unit& unit, FunctionSymbol& function) {
  FunctionSymbol* base = function.overrides;
  if (base == nullptr || base->broken || function.broken) return;
  const auto report = [&](ErrorKind kind, const FunctionSymbol& at, std::string_view problem, std::string fix) {
    const FunctionSymbol& other = &at == base ? function : *base;
    unit.diagnostics.report({kind,
                             at.signature.at,
                             fmt::format("{}() {}", at.signature.name, problem),
                             std::move(fix),
                             {{other.signature.at, "the other is here"}}});
  };
  const auto same_type = [&unit](ValueSymbol* a, ValueSymbol* b) {
    return fits(unit, type_of(unit, *a), type_of(unit, *b)) && fits(unit, type_of(unit, *b), type_of(unit, *a));
  };
  const Type own = function.result.value_or(Type::error);
  const Type inherited = base->result.value_or(Type::error);
  if (!std::ranges::equal(function.parameters, base->parameters, same_type)) {
    report(ErrorKind::bad_override, function, "must take the same parameters as the function that it overrides", {});
  } else if (!base->signature.result && inherited != Type::nothing && inherited != Type::error) {
    report(ErrorKind::type_needed, *base, "is overridden, so it must state its result's type",
           fmt::format("declare it as '{}(…) as {}:'", base->signature.name, unit.name(inherited)));
  } else if (!fits(unit, own, inherited)) {
    report(ErrorKind::bad_override, function,
           fmt::format("gives {}, but the function that it overrides gives {}", unit.name(own), unit.name(inherited)),
           {});
  }
}

FunctionId compile_script(Unit& unit, const Scope& scope, const DocNode& steps) {
  Body body(unit, scope, Body::Kind::coroutine, rules::script);
  body.path = "script";
  return finish_steps(body, steps, scope.outlives_scenes ? "the replay" : "the script of " + scope.self->name);
}

Handler compile_handler(Unit& unit, const Scope& scope, const DocNode::Entry& entry) {
  const RecordSymbol* event = nullptr;
  attempt([&] { event = &event_named(unit, *scope.scene, *entry.key); });
  Body body(unit, scope, Body::Kind::coroutine, rules::script);
  body.path = "on/" + entry.key->text;
  const Type type = event != nullptr ? event->type : Type::error;
  body.declare({"event", entry.key->at, type, body.code.allocate(unit.width(type))});
  const std::string name = fmt::format("the handler for '{}' of {}", entry.key->text, scope.self->name);
  return {event != nullptr ? event->event : 0, finish_steps(body, *entry.value, name)};
}

FunctionId compile_draw(Unit& unit, const Scope& scope, const DocNode& steps) {
  Body body(unit, scope, Body::Kind::procedure, rules::draw);
  return finish_steps(body, steps, "the draw steps of " + scope.self->name);
}

Bind compile_bind(Unit& unit, const Scope& scope, const DocNode::Entry& entry) {
  Body target(unit, scope, Body::Kind::function, rules::bind);
  const Place place = driven_place(target, *entry.key, "bound");
  Bind bind{place.name, entry.key->at, place.stored(unit)};
  bind.target_type = place.holder;
  bind.key = entry.key->text;
  if (place.var != nullptr) bind.place.offset += place.var->offset;
  const std::string name = fmt::format("the bind of '{}'", place.name);
  if (place.bank != Bank::global && place.reg != self_register) {
    target.emit_return(place.reg, 1);
    target.finish(bind.target = unit.add_function(name));
  }

  Body body(unit, scope, Body::Kind::function, rules::bind);
  const Value value = read_setting(body, *entry.value, place.type, place.bank, place.name);
  body.emit_return(in_registers(body, kept(body, value)), bind.place.width);
  body.finish(bind.value = unit.add_function(name));
  return bind;
}

FunctionId compile_printed(Unit& unit, const Scope& scope, const DocNode& expression) {
  Body body(unit, scope, Body::Kind::procedure, rules::initial_value);
  attempt([&] {
    Expr splice{Expr::Kind::splice, expression.at, {}, {}, 0, {parse_expression(body, expression, "an expression")}};
    const Expr text{Expr::Kind::pieces, expression.at, {}, {}, 0, {std::move(splice)}};
    call_internal(body, Builtin::print, Type::nothing, {phame::expression(body, text)});
  });
  body.emit_return(0, 0);
  const FunctionId id = unit.add_function("--print");
  body.finish(id);
  return id;
}

}  // namespace phame
