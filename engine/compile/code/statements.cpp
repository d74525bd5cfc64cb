#include <fmt/core.h>

#include <algorithm>

#include "compile/code/arithmetic.hpp"
#include "compile/code/builtin_calls.hpp"
#include "compile/code/calls.hpp"
#include "compile/code/expressions.hpp"
#include "compile/code/names.hpp"
#include "compile/code/solid_values.hpp"
#include "compile/code/steps.hpp"
#include "compile/code/values.hpp"
#include "compile/declare/type_rules.hpp"

namespace phame {
namespace {

using StatementKind = Statement::Kind;

void let(Body& body, const TypedName& name, const Expr& initial) {
  Unit& unit = body.unit;
  const Reg mark = body.code.top();
  body.whole_call = &initial;
  std::optional<Type> stated;
  if (name.type) stated = resolve_type(unit, *body.scope.scene, *name.type);
  const Value value = stated ? expression_as(body, initial, *stated) : expression(body, initial);
  Type type = stated.value_or(value.type);
  if (type == Type::nothing) {
    unit.report(ErrorKind::type_mismatch, value.at, "this call gives no result");
  } else if (!is_complete(unit, type)) {
    unit.report(
        ErrorKind::type_needed, name.at, fmt::format("this value does not say what type '{}' has", name.name),
        fmt::format("state it on the name, as in 'let {} as {} = …'", name.name, completed_example(unit, type)));
  }
  if (!is_complete(unit, type)) type = Type::error;
  settle_at(body, mark, value);

  const Local* earlier = body.find_local(name.name);
  if (earlier != nullptr && earlier >= body.locals.data() + body.enclosures.back().first_local) {
    unit.report_twice(name.name, name.at, earlier->at, "to assign it, leave out the let");
  }
  body.declare({name.name, name.at, type, mark});
}

/// A place is found before its new value is worked out, which may take a call that waits. Returns its depth.
int hold_target(Body& body, const Place& place) {
  const int depth = place.container ? hold_target(body, *place.container) + 1 : 0;
  if (place.container) {
    const Type type = place.kind == Place::Kind::item ? Type::number : Type::text;
    body.hold({{body.key_in_step(fmt::format("index {}", depth)), type, place.reg}});
  } else if (place.holder != Type::nothing) {
    body.hold({{body.key_in_step("node"), place.holder, place.reg}});
  }
  return depth;
}

void assign(Body& body, const Expr& target, const std::string& operation, const Expr& source) {
  Place place;
  if (!attempt([&] {
        check_writable(body, place = place_of(body, target), fmt::format("assigning '{}'", target.source));
      })) {
    expression(body, source);
    throw Abandoned{};
  }
  if (operation.empty()) {
    body.whole_call = &source;
    const Temporarily held(body.holding, body.holding);
    if (holds_call(source)) hold_target(body, place);
    const Value value = expression(body, source, place.type);
    if (place.property.row != nullptr) check_setting_dimension(body.unit, place.type, place.bank, place.name, value);
    write(body, place, checked(convert(body, value, place.type)));
    return;
  }
  const Reg mark = body.code.top();
  // The old value is read first, unless nothing can change it meanwhile.
  const bool calls = holds_call(source);
  Value old = calls ? read(body, place) : Value{};
  Value change = expression(body, source, place.type);
  // One number fills a vector here as it does after `=`.
  if (change.type == Type::number && (operation == "+" || operation == "-")) {
    change = convert_if_possible(body, change, place.type);
  }
  if (!calls && operation == "+" && add_in_place(body, place, change)) return;
  if (!calls) old = read(body, place);
  const Value result = apply_operator(body, operation, old, change, mark, source.at);
  write(body, place, checked(convert(body, result, place.type)));
}

void evaluate(Body& body, const Expr& expr) {
  if (!expr.is(Expr::Kind::call) && !expr.is(Expr::Kind::method)) {
    checked(expression(body, expr));
    fail_unused(body, expr);
  }
  body.whole_call = &expr;
  call(body, expr, Type::nothing, false);
}

/// Runs the defers and leaves the branches of all that lies within the enclosure `outer`.
void unwind(Body& body, std::size_t outer, std::string_view word, SourceLocation at) {
  for (std::size_t i = body.enclosures.size(); i-- > outer;) {
    const Enclosure& enclosure = body.enclosures[i];
    if (enclosure.kind == Enclosure::Kind::defer) {
      body.unit.fail(ErrorKind::misplaced_step, at, fmt::format("a defer may not {}", word));
    }
    for (int defer = 0; defer < enclosure.defers; ++defer) body.code.emit({Op::run_defer});
    if (enclosure.kind == Enclosure::Kind::branch) body.code.emit({Op::leave_branch});
  }
}

void leave_loop(Body& body, const Statement& statement) {
  const bool breaks = statement.kind == StatementKind::break_loop;
  const std::string_view word = breaks ? "break" : "continue";
  for (std::size_t i = body.enclosures.size(); i-- > 0;) {
    const Enclosure& loop = body.enclosures[i];
    if (loop.kind != Enclosure::Kind::loop) continue;
    unwind(body, i, word, statement.at);
    body.code.emit({Op::jump}, breaks ? loop.on_break : loop.on_continue);
    return;
  }
  body.unit.fail(ErrorKind::misplaced_step, statement.at, fmt::format("{} is not inside a loop", word),
                 "to end the function or coroutine, write return");
}

Value returned_value(Body& body, const Statement& statement) {
  Unit& unit = body.unit;
  if (!statement.value) {
    if (body.result.value_or(Type::nothing) != Type::nothing && body.result != Type::error) {
      unit.fail(ErrorKind::type_mismatch, statement.at,
                fmt::format("this return needs a value: {}", unit.name(*body.result)));
    }
    body.result = body.result.value_or(Type::nothing);
    return no_result;
  }
  if (body.kind != Body::Kind::function) {
    unit.fail(ErrorKind::misplaced_step, statement.value->at, "only a function can return a value");
  }
  Value value = expression(body, *statement.value, body.result.value_or(Type::nothing));
  const auto common = body.result && !body.result_stated ? unify(unit, *body.result, value.type) : std::nullopt;
  if (body.result == Type::nothing && !common) {
    unit.fail(ErrorKind::type_mismatch, value.at, "this return has a value, but an earlier one has none");
  }
  if (body.result && !common) return convert(body, value, *body.result);
  body.result = common.value_or(value.type);
  return value;
}

void leave_function(Body& body, const Statement& statement) {
  Value value = returned_value(body, statement);
  const bool runs_more = std::ranges::any_of(body.enclosures, [](const Enclosure& enclosure) {
    return enclosure.defers > 0 || enclosure.kind == Enclosure::Kind::branch;
  });
  const Local* local =
      statement.value && statement.value->is(Expr::Kind::name) ? body.find_local(statement.value->word) : nullptr;
  // A local ends here, so it gives its list up instead of sharing it.
  if (local != nullptr && !local->parameter && !runs_more) value.borrowed = false;
  // A defer must not change what is returned.
  value = runs_more ? settle_at(body, body.code.top(), value) : kept(body, value);
  const Reg first = in_registers(body, value);
  body.code.here = statement.at;
  unwind(body, 0, "return", statement.at);
  if (body.kind == Body::Kind::coroutine) {
    body.code.emit({Op::finish});
    body.code.end_flow();
  } else {
    body.emit_return(first, body.unit.width(value.type));
  }
}

void compile_unguarded(Body& body, const Statement& statement) {
  body.code.here = statement.at;
  if (statement.kind == StatementKind::break_loop || statement.kind == StatementKind::continue_loop) {
    leave_loop(body, statement);
  } else if (statement.kind == StatementKind::return_value || !statement.value) {
    leave_function(body, statement);
  } else if (statement.kind == StatementKind::let) {
    let(body, statement.declared, *statement.value);
  } else {
    simple_step(body, [&statement, &value = *statement.value](Body& one) {
      statement.target ? assign(one, *statement.target, statement.operation, value) : evaluate(one, value);
      return no_result;
    });
  }
}

}  // namespace

void compile_statement(Body& body, const DocNode& scalar) {
  Parser parser = body.unit.parser(scalar);
  Statement statement;
  if (!attempt([&] { statement = parser.whole_statement(); })) {
    const TypedName& declared = parser.declared();
    if (!declared.name.empty()) body.declare({declared.name, declared.at, Type::error, 0});
    return;
  }
  const Temporarily<const Expr*> whole(body.whole_call, nullptr);
  if (!statement.guard) {
    compile_unguarded(body, statement);
    return;
  }
  const Label skip = body.code.label();
  jump_if(body, *statement.guard, false, skip);
  attempt([&] { compile_unguarded(body, statement); });
  body.code.bind(skip);
}

}  // namespace phame
