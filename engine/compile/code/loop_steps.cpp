#include <fmt/core.h>

#include "compile/code/arithmetic.hpp"
#include "compile/code/calls.hpp"
#include "compile/code/expressions.hpp"
#include "compile/code/names.hpp"
#include "compile/code/solid_values.hpp"
#include "compile/code/steps.hpp"
#include "compile/code/values.hpp"
#include "compile/code/yaml_values.hpp"
#include "compile/declare/members.hpp"
#include "compile/declare/shapes.hpp"

namespace phame {
namespace {

using Kind = TypeInfo::Kind;

struct LoopLabels {
  Label top;
  Label next;
  Label end;
};

LoopLabels begin_loop(Body& body) { return {body.code.mark_here(), body.code.label(), body.code.label()}; }

/// Compiles one pass, after `prepare` has declared its names. It ends where `continue` goes.
template <typename Prepare>
void compile_pass(Body& body, const Step& step, const DocNode& steps, const LoopLabels& labels, Prepare prepare) {
  body.open(Enclosure::Kind::loop, labels.end, labels.next);
  prepare();
  compile_block(body, steps);
  body.close();
  body.code.bind(labels.next);
  body.code.here = step.verb.at;
}

void endless(Body& body, const Step& step, const DocNode& steps, const DocNode* condition, bool waits) {
  const LoopLabels labels = begin_loop(body);
  if (condition != nullptr) jump_if(body, *condition, false, labels.end);
  compile_pass(body, step, steps, labels, [] {});
  if (waits) body.emit_stop({Op::wait_tick});
  body.code.emit({Op::loop}, labels.top);
  body.code.bind(labels.end);
}

/// Keeps a value that the loop needs as a local which authors cannot name, so that the state hash sees it.
Value hidden_local(Body& body, const char* name, const char* meaning, Reg mark, const Value& value) {
  Value local = settle_at(body, mark, value);
  body.declare({.name = name, .at = {}, .type = local.type, .reg = local.reg, .key = body.key_in_step(meaning)});
  local.temporary = false;
  return local;
}

/// Loops while a counter from 0 is below `count`. `prepare(counter, next)` declares the names of a pass.
template <typename Prepare>
void counted(Body& body, const Step& step, Reg mark, const Value& count, Prepare prepare) {
  const Value limit = hidden_local(body, "(passes)", "passes", mark, count);
  const Value counter = hidden_local(body, "(pass)", "pass", body.code.top(), number_value(0));
  const Label never = body.code.label();
  body.code.emit({Op::unless_less, counter.reg, limit.reg}, never);
  const LoopLabels labels = begin_loop(body);
  compile_pass(body, step, *step.option("do"), labels, [&] { prepare(counter, labels.next); });
  body.code.emit({Op::count_up, counter.reg, limit.reg}, labels.top);
  body.code.bind(labels.end);
  body.code.bind(never);
}

void declare_item(Body& body, const Step& step, const Value& item, const Value& counter) {
  declare_option(body, &step.value, item, true);
  declare_option(body, step.option("index"), counter, true);
}

bool is_plain_range(const Body& body, const Expr& expr) {
  const auto shadows = [](const ClassSymbol* owner) {
    return owner != nullptr && find_function(*owner, "range") != nullptr;
  };
  const std::size_t count = expr.operands.size();
  return expr.is(Expr::Kind::call) && expr.word == "range" && count >= 1 && count <= 3 &&
         !expr.operands.back().is(Expr::Kind::named_argument) && !expr.operands[0].is(Expr::Kind::named_argument) &&
         (count < 3 || !expr.operands[1].is(Expr::Kind::named_argument)) && !shadows(body.scope.self) &&
         !shadows(body.scope.root) && find_global_function(body, "range") == nullptr;
}

/// Counts instead of making the list.
void for_range(Body& body, const Step& step, const Expr& range) {
  std::array bounds{number_value(0), number_value(0), number_value(1)};
  constexpr std::array meanings{"from", "to", "step"};
  const std::size_t first = range.operands.size() == 1 ? 1 : 0;
  for (std::size_t i = 0; i < range.operands.size(); ++i) {
    const Reg mark = body.code.top();
    const Value bound = expression_as(body, range.operands[i], Type::number);
    bounds[first + i] = bound.is_constant() ? bound : hidden_local(body, "(bound)", meanings[first + i], mark, bound);
    bounds[first + i].type = Type::number;
  }
  const Reg mark = body.code.top();
  body.code.here = range.at;
  const Value count = first == 1 ? bounds[1] : call_internal(body, Builtin::range_length, Type::number, bounds);
  counted(body, step, mark, count, [&](const Value& counter, Label /*next*/) {
    const Reg top = body.code.top();
    Value item = range.operands.size() == 3 ? binary_operation(body, Op::multiply, counter, bounds[2], top) : counter;
    if (first == 0) item = binary_operation(body, Op::add, bounds[0], item, top);
    declare_item(body, step, item, counter);
  });
}

/// What `for` walks, as a list.
Value as_list(Body& body, const Value& source) {
  Unit& unit = body.unit;
  const TypeInfo& info = unit.info(source.type);
  Types& types = unit.program.types;
  if (source.failed() || (info.kind == Kind::list && info.element != Type::nothing)) return source;
  if (info.kind == Kind::list) return constant_value(Type::node_list, {Slot{}});
  if (info.kind == Kind::map) return call_internal(body, Builtin::keys, types.list_of(Type::text), {source});
  if (info.kind == Kind::node)
    return call_internal(body, Builtin::members, types.list_of(child_type(unit, source.type)), {source});
  if (info.kind == Kind::prefab) return call_internal(body, Builtin::members, types.list_of(info.element), {source});
  unit.report(ErrorKind::type_mismatch, source.at,
              fmt::format("for walks a list, a map, a prefab or a container, not {}", unit.name(source.type)),
              source.type == Type::number ? "to count, write range(…) or use repeat" : "");
  return {};
}

void for_list(Body& body, const Step& step, Reg mark, const Value& source) {
  Unit& unit = body.unit;
  const Value list = hidden_local(body, "(items)", "items", mark, as_list(body, source));
  const Type element = list.failed() ? Type::error : unit.info(list.type).element;
  const Value length = temporary(body, Type::number);
  body.code.emit({Op::length, length.reg, list.reg, static_cast<Reg>(unit.width(element))});
  counted(body, step, length.reg, length, [&](const Value& counter, Label next) {
    Place place{Place::Kind::item, element, step.verb.at};
    place.reg = counter.reg;
    place.container = std::make_shared<const Place>(place_of_value(list));
    const Value item = kept(body, read(body, place));
    if (unit.is(element, Kind::node)) {
      const Label visit = body.code.label();
      body.code.emit({Op::if_on_stage, item.reg}, visit);
      body.code.emit({Op::if_true, item.reg}, next);
      body.code.bind(visit);
    }
    declare_item(body, step, item, counter);
  });
}

}  // namespace

void verb::loop(Body& body, const Step& step) { endless(body, step, step.value, nullptr, false); }

void verb::each_tick(Body& body, const Step& step) {
  body.has_effect(effect::waits, "each_tick", step.verb.at);
  endless(body, step, step.value, nullptr, true);
}

void verb::while_do(Body& body, const Step& step) { endless(body, step, *step.option("do"), &step.value, false); }

void verb::repeat(Body& body, const Step& step) {
  body.open(Enclosure::Kind::block);
  const Reg mark = body.code.top();
  counted(body, step, mark, read_value(body, step.value, Type::number),
          [&](const Value& counter, Label /*next*/) { declare_option(body, step.option("as"), counter, true); });
  body.close();
}

void verb::for_each(Body& body, const Step& step) {
  body.open(Enclosure::Kind::block);
  const Reg mark = body.code.top();
  const DocNode& source = *step.option("in");
  Expr expr;
  if (source.is(DocNode::Kind::sequence)) {
    for_list(body, step, mark, read_untyped(body, source));
  } else if (!attempt([&] { expr = parse_expression(body, source, "a list, a map, a prefab or a container"); })) {
    for_list(body, step, mark, {});
  } else if (is_plain_range(body, expr)) {
    for_range(body, step, expr);
  } else {
    for_list(body, step, mark, expression(body, expr));
  }
  body.close();
}

}  // namespace phame
