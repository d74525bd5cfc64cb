#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "compile/code/definitions.hpp"
#include "compile/code/expressions.hpp"
#include "compile/code/values.hpp"
#include "compile/code/yaml_values.hpp"
#include "compile/declare/declarations.hpp"
#include "compile/declare/foreign_words.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/declare/type_rules.hpp"
#include "compile/program/names_to_values.hpp"
#include "schema/builtin_events.hpp"

namespace phame {
namespace {

Value initial_value(Body& body, const ValueSymbol& symbol) {
  if (symbol.expression != nullptr) {
    return symbol.type ? expression_as(body, *symbol.expression, *symbol.type) : expression(body, *symbol.expression);
  }
  if (!symbol.type) return read_untyped(body, *symbol.written);
  return read_setting(body, *symbol.written, *symbol.type, symbol.bank, symbol.name);
}

Type declared_type(Unit& unit, const ValueSymbol& symbol, Type found) {
  if (is_complete(unit, found)) return found;
  unit.report(ErrorKind::type_needed, symbol.at, fmt::format("this value does not say what type '{}' has", symbol.name),
              fmt::format("state it on the name, as in '{} as {}'", symbol.name, completed_example(unit, found)));
  return Type::error;
}

/// A property that is not finite must fail when it is given, so it cannot be a constant.
bool may_be_constant(const ValueSymbol& symbol, const Value& value) {
  const bool is_property = symbol.bank == Bank::column || symbol.bank == Bank::look;
  return !is_property || !is_numeric(value.type) ||
         std::ranges::all_of(value.constant, [](Slot slot) { return std::isfinite(slot.number); });
}

std::vector<Field> settled_fields(Unit& unit, RecordSymbol& record) {
  std::vector<Field> fields;
  std::uint64_t width = 0;
  for (ValueSymbol* field : record.fields) {
    Type type = type_of(unit, *field);
    const auto inner = unit.records.find(type);
    if (inner != unit.records.end() && inner->second->progress == Settling::under_way) {
      unit.report(ErrorKind::circular_definition, field->at, fmt::format("{} holds itself", inner->second->name),
                  "a record can hold a list of its own kind");
      type = Type::error;
    }
    width += unit.width(type);
    if (width > limits::record_width.most) {
      attempt([&] { unit.fail_limit(limits::record_width, record.at); });
      type = Type::error;
    }
    field->type = type;
    fields.push_back({field->name, type});
  }
  return fields;
}

}  // namespace

Type type_of(Unit& unit, ValueSymbol& symbol) {
  if (!symbol.type && symbol.stated) symbol.type = resolve_type(unit, *symbol.scope.scene, *symbol.stated);
  if (!symbol.type && symbol.progress == Settling::under_way) {
    unit.report(ErrorKind::circular_definition, symbol.at,
                fmt::format("the initial value of '{}' needs itself, in a circle", symbol.name));
    symbol.type = Type::error;
  }
  if (!symbol.type) compile_initial(unit, symbol);
  return symbol.type.value_or(Type::error);
}

void compile_initial(Unit& unit, ValueSymbol& symbol) {
  if (symbol.progress != Settling::untouched || !symbol.has_initial()) return;
  const std::size_t errors = unit.diagnostics.size();
  if (symbol.stated) type_of(unit, symbol);
  symbol.progress = Settling::under_way;
  const Temporarily deeper(unit.inference_depth, unit.inference_depth + 1);
  Body body(unit, symbol.scope, Body::Kind::function, symbol.bound ? rules::bind : rules::initial_value);
  symbol.function = unit.add_function(fmt::format("the value of '{}'", symbol.name));
  Value value;
  attempt([&] {
    check_inference_depth(unit, symbol.at);
    value = initial_value(body, symbol);
  });
  if (!symbol.type) symbol.type = declared_type(unit, symbol, value.type);
  symbol.progress = Settling::done;
  if (unit.diagnostics.size() > errors) unit.lasting_errors = unit.diagnostics.size();
  if (value.is_constant() && value.constant.size() == unit.width(*symbol.type) && may_be_constant(symbol, value)) {
    symbol.constant = value.constant;
    return;
  }
  body.emit_return(in_registers(body, kept(body, value)), unit.width(*symbol.type));
  body.finish(symbol.function);
}

void check_inference_depth(Unit& unit, SourceLocation at) {
  if (static_cast<std::uint64_t>(unit.inference_depth) <= limits::inference_depth.most) return;
  unit.fail_limit(limits::inference_depth, at, "state the type here");
}

void override_initial(Unit& unit, ValueSymbol& global, const DocNode& value) {
  type_of(unit, global);
  global.written = &value;
  global.overridden = true;
  global.progress = Settling::untouched;
  global.constant.clear();
}

std::vector<Slot> read_constant(Unit& unit, SceneSymbols& scene, const DocNode& node, Type type) {
  Body body(unit, scene.global_scope(), Body::Kind::function, rules::initial_value);
  const Value value = checked(read_value(body, node, type));
  if (!value.is_constant()) unit.fail(ErrorKind::bad_value, node.at, "this must be known at load: write a constant");
  return value.constant;
}

void settle_record(Unit& unit, RecordSymbol& record) {
  if (record.progress != Settling::untouched) return;
  record.progress = Settling::under_way;
  const Temporarily deeper(unit.inference_depth, unit.inference_depth + 1);
  if (!attempt([&] { check_inference_depth(unit, record.at); })) record.fields.clear();
  unit.program.types.set_fields(record.type, settled_fields(unit, record));
  unit.give_up_past(limits::type_parts, unit.program.types[record.type].parts, record.at);
  record.progress = Settling::done;
}

void settle_event(Unit& unit, RecordSymbol& event) {
  if (event.progress != Settling::untouched) return;
  event.progress = Settling::under_way;
  std::vector<Field> fields = settled_fields(unit, event);
  // The serial number has no name, so authors cannot reach it.
  fields.insert(fields.begin(), {{"target", Type::node}, {"", Type::number}});
  event.type = unit.program.types.with_fields(TypeInfo::Kind::event, event.name, std::move(fields));
  const auto [found, added] = unit.events.emplace(event.type, static_cast<EventId>(unit.program.events.size()));
  if (added) unit.program.events.push_back({event.name, event.type});
  event.event = found->second;
  unit.records[event.type] = &event;
  event.progress = Settling::done;
}

RecordSymbol& event_named(Unit& unit, const SceneSymbols& scene, const DocNode& name) {
  const std::string& word = scalar_of(unit, name, "the name of an event").text;
  if (const auto found = scene.events.find(word); found != scene.events.end()) {
    RecordSymbol& event = *found->second;
    settle_event(unit, event);
    if (event.progress != Settling::done) {
      unit.fail(ErrorKind::circular_definition, name.at, fmt::format("the fields of '{}' need the event itself", word));
    }
    const auto id = static_cast<BuiltinEvent>(std::min<EventId>(event.event, builtin_events.size()));
    if (id == BuiltinEvent::pointer_enter || id == BuiltinEvent::pointer_leave) unit.program.hears_hover = true;
    return event;
  }
  const std::string nearest = did_you_mean(word, keys_of(scene.events));
  unit.fail(ErrorKind::unknown_name, name.at, fmt::format("there is no event '{}'", word),
            foreign_word_fix(Usage::event, word,
                             nearest.empty() ? "declare it under events, or as an action under input" : nearest));
}

}  // namespace phame
