#include <fmt/core.h>

#include <algorithm>

#include "compile/code/definitions.hpp"
#include "compile/code/expressions.hpp"
#include "compile/code/names.hpp"
#include "compile/code/solid_values.hpp"
#include "compile/code/steps.hpp"
#include "compile/code/values.hpp"
#include "compile/code/yaml_values.hpp"
#include "compile/compiler.hpp"
#include "compile/declare/settable.hpp"
#include "compile/declare/shapes.hpp"

namespace phame {
namespace {

struct Given {
  Place place;
  Value value;
};

Given read_given(Body& body, const ClassSymbol& prefab, const DocNode::Entry& entry) {
  const Settable target = find_settable(body.unit, prefab, *entry.key, {});
  Place place{Place::Kind::stored, target.type, entry.value->at};
  place.bank = target.place.bank;
  place.offset = target.place.offset;
  place.var = target.var;
  return {place, kept(body, checked(read_setting(body, *entry.value, target.type, place.bank, entry.key->text)))};
}

Value spawn_node(Body& body, const Step& step) {
  Unit& unit = body.unit;
  Value node = temporary(body, Type::node);
  const Value prefab = checked(read_narrowest(body, step.value, unit.program.types.prefab_of(Type::node)));
  if (prefab.type == Type::none) unit.fail(ErrorKind::bad_value, step.value.at, "none cannot be spawned");
  node.type = unit.info(prefab.type).element;
  std::vector<Given> given;
  for (const DocNode::Entry& entry : entries_of(unit, step.option("with"), "a mapping of properties and vars")) {
    attempt([&] { given.push_back(read_given(body, unit.class_of(node.type), entry)); });
  }
  const DocNode* into = step.option("into");
  const Value parent = into != nullptr   ? read_narrowest(body, *into, Type::node)
                       : body.has_self() ? call_internal(body, Builtin::spawn_parent, Type::node, {root_value(body)})
                                         : stage_value(body);
  // A prefab's instances are siblings of the one that spawns them, wherever that is.
  const bool beside = into == nullptr && body.has_self();
  const ClassSymbol& root = body.scope.root != nullptr ? *body.scope.root : *body.scope.self;
  check_placing(unit, node.type, beside ? root.type : parent.type, beside, step.verb.at);
  body.code.here = step.verb.at;
  body.code.emit({Op::create, node.reg, in_registers(body, prefab), in_registers(body, parent)});
  // A frame is looked up in the texture that the node has by then.
  std::ranges::stable_partition(given, [](const Given& one) { return one.place.type == Type::texture; });
  for (Given& one : given) {
    const Reg mark = body.code.top();
    one.place.reg = node.reg;
    write(body, one.place, one.value);
    body.code.release(mark);
  }
  body.code.here = step.verb.at;
  body.code.emit({Op::initialise, node.reg});
  return node;
}

void emit_event(Body& body, const Step& step, const RecordSymbol& event, const Value& target) {
  const Reg mark = body.code.top();
  const DocNode* with = step.option("with");
  if (entries_of(body.unit, with, "a mapping of the event's fields").empty()) with = nullptr;
  const Reg record = in_registers(body, checked(read_record(body, with, event.type, step.verb.at)));
  copy_to(body, record, part_of(body, target, 0, Type::node));
  body.code.here = step.verb.at;
  body.code.emit({Op::emit, record, 0, static_cast<Reg>(body.unit.width(event.type)), event.event});
  body.code.release(mark);
}

/// An event that is named while the game runs may be any of those that have the fields given.
void emit_named_later(Body& body, const Step& step, const Value& target) {
  Unit& unit = body.unit;
  const Value name = checked(read_value(body, step.value, Type::text));
  const Value id = call_internal(body, Builtin::parse_event, Type::number, {part_of(body, name, 0, Type::text)});
  const Label end = body.code.label();
  const auto given = entries_of(unit, step.option("with"), "a mapping of the event's fields");
  unit.cost.add(body.scope.scene->events.size() * 10, step.verb.at);
  const RecordSymbol* misfit = nullptr;
  bool any = false;
  for (const auto& candidate : body.scope.scene->events) {
    RecordSymbol& event = *candidate.second;
    settle_event(unit, event);
    const auto has = [&](const DocNode::Entry& entry) {
      return unit.info(event.type).field(entry.key->text) != nullptr;
    };
    if (!std::ranges::all_of(given, has)) continue;
    const std::size_t errors = unit.diagnostics.size();
    Body trial = body.sibling(body.kind, body.rules);
    const bool fits = attempt([&] { emit_event(trial, step, event, target); }) && unit.diagnostics.size() == errors;
    unit.diagnostics.truncate(std::max(errors, unit.lasting_errors));
    if (!fits) {
      misfit = &event;
      continue;
    }
    any = true;
    const Label next = body.code.label();
    jump_if_compares(body, "==", id, number_value(event.event), false, next, step.verb.at);
    emit_event(body, step, event, target);
    body.code.emit({Op::jump}, end);
    body.code.bind(next);
  }
  if (!any) {
    if (misfit == nullptr)
      unit.fail(ErrorKind::type_mismatch, step.verb.at, "no event has the fields that 'with' gives");
    // The names are right, so this reports what is wrong with the values.
    emit_event(body, step, *misfit, target);
  }
  const std::array message{Shown{text_value(body, "the event '")}, Shown{name},
                           Shown{text_value(body, "' does not have the fields that 'with' gives")}};
  call_internal(body, Builtin::fail_operand, Type::nothing, {join_as_text(body, message, body.code.top())});
  body.code.bind(end);
}

void check_expectation(Body& body, const Step& step) {
  const Expr condition = parse_expression(body, step.value, "a condition");
  const Temporarily keep(body.code.keeps_temporaries, true);
  Witnesses witnesses{body.code.allocate(Witnesses::most), {}};
  copy_to(body, witnesses.flags, constant_value(Type::boolean, std::vector<Slot>(Witnesses::most)));
  const Label holds = body.code.label();
  {
    const Temporarily watch(body.witnesses, &witnesses);
    jump_if(body, condition, true, holds);
  }
  const auto append = [&body](const Value& value) {
    body.code.emit({Op::append, in_registers(body, value), 0, 0, static_cast<std::uint32_t>(value.type)});
  };
  body.code.here = step.value.at;
  append(text_value(body, fmt::format("expected {}", condition.source)));
  for (std::size_t i = 0; i < witnesses.operands.size(); ++i) {
    const Witnesses::Operand& operand = witnesses.operands[i];
    const std::string_view quote = operand.value.type == Type::text ? "'" : "";
    const Label next = body.code.label();
    body.code.emit({Op::unless_true, static_cast<Reg>(witnesses.flags + i)}, next);
    append(text_value(body, fmt::format("{} {} is {}", i == 0 ? ", but" : " and", operand.source, quote)));
    append(operand.value);
    append(text_value(body, quote));
    if (body.unit.is(operand.value.type, TypeInfo::Kind::node)) {
      body.code.emit({Op::if_on_stage, operand.value.reg}, next);
      body.code.emit({Op::unless_true, operand.value.reg}, next);
      append(text_value(body, " (removed)"));
    }
    body.code.bind(next);
  }
  call_internal(body, Builtin::fail_expect, Type::nothing, {join_as_text(body, {}, body.code.top())});
  body.code.end_flow();
  body.code.bind(holds);
}

/// A step that hands its one value to a built-in.
void pass_to(Body& body, const Step& step, Builtin builtin, Type type) {
  body.has_effect(builtin_rows[static_cast<std::size_t>(builtin)].effects, step.verb.text, step.verb.at);
  simple_step(body, [&](Body& one) {
    const Value value = checked(read_value(one, step.value, type));
    one.code.here = step.verb.at;
    return call_internal(one, builtin, Type::nothing, {value});
  });
}

}  // namespace

void verb::spawn(Body& body, const Step& step) {
  // Its initial values may edit anything.
  body.has_effect(effect::changes | effect::edits, "spawn", step.verb.at);
  const Reg mark = body.code.top();
  const Value node = simple_step(body, [&step](Body& one) { return spawn_node(one, step); });
  declare_option(body, step.option("as"), settle_at(body, mark, node));
}

void verb::emit(Body& body, const Step& step) {
  body.has_effect(effect::changes, "emit", step.verb.at);
  simple_step(body, [&step](Body& one) {
    const DocNode* to = step.option("to");
    const Value target = to != nullptr ? read_value(one, *to, Type::node) : self_value(one);
    if (step.value.text.find("${") != std::string::npos) {
      emit_named_later(one, step, target);
    } else {
      emit_event(one, step, event_named(one.unit, *one.scope.scene, step.value), target);
    }
    return no_result;
  });
}

void verb::go_to(Body& body, const Step& step) {
  Unit& unit = body.unit;
  body.has_effect(effect::changes, "goto", step.verb.at);
  const Value file = checked(read_value(body, step.value, Type::text));
  if (file.is_constant()) {
    const std::string& written = unit.program.texts[file.constant[0].index()];
    unit.wanted_scenes.push_back({scene_file(unit.documents.resolve(written, step.value.at)), step.value.at});
  } else {
    ComputedGoto computed{step.value.at, {""}};
    const Expr written = unit.parser(step.value).whole_text();
    for (const Expr& piece : written.operands) {
      if (piece.is(Expr::Kind::text)) {
        computed.texts.back() += piece.word;
      } else {
        computed.texts.emplace_back();
      }
    }
    unit.computed_gotos.push_back(std::move(computed));
  }
  body.code.here = step.value.at;
  call_internal(body, Builtin::go_to, Type::nothing,
                {file, number_value(step.value.at.file), number_value(step.value.at.offset)});
}

void verb::screenshot(Body& body, const Step& step) {
  if (!body.scope.outlives_scenes)
    body.unit.fail(ErrorKind::misplaced_step, step.verb.at, "only a replay's script can take a screenshot");
  body.has_effect(effect::prints, "screenshot", step.verb.at);
  body.unit.program.takes_screenshots = true;
  simple_step(body, [&step](Body& one) {
    const Value name = kept(one, checked(read_value(one, step.value, Type::text)));
    const DocNode* given = step.option("tolerance");
    const Value tolerance = given != nullptr ? checked(read_value(one, *given, Type::number)) : number_value(0);
    one.code.here = step.verb.at;
    return call_internal(one, Builtin::screenshot, Type::nothing,
                         {name, tolerance, number_value(step.value.at.file), number_value(step.value.at.offset)});
  });
}

void verb::expect(Body& body, const Step& step) {
  simple_step(body, [&step](Body& one) {
    check_expectation(one, step);
    return no_result;
  });
}

void verb::save_state(Body& body, const Step& step) { pass_to(body, step, Builtin::save_state, Type::text); }

void verb::load_state(Body& body, const Step& step) { pass_to(body, step, Builtin::load_state, Type::text); }

void verb::print(Body& body, const Step& step) { pass_to(body, step, Builtin::print, Type::text); }

void verb::press(Body& body, const Step& step) { pass_to(body, step, Builtin::press, Type::input); }

void verb::release(Body& body, const Step& step) { pass_to(body, step, Builtin::release, Type::input); }

void verb::point(Body& body, const Step& step) { pass_to(body, step, Builtin::point, Type::vec2); }

void verb::type_text(Body& body, const Step& step) { pass_to(body, step, Builtin::type_text, Type::text); }

void verb::turn_wheel(Body& body, const Step& step) { pass_to(body, step, Builtin::turn_wheel, Type::vec2); }

void verb::click(Body& body, const Step& step) {
  if (!step.value.is(DocNode::Kind::scalar)) {
    pass_to(body, step, Builtin::click_point, Type::vec2);
    return;
  }
  body.has_effect(effect::simulates, "click", step.verb.at);
  simple_step(body, [&step](Body& one) {
    const Value value = checked(expression(one, parse_expression(one, step.value, "a node or a point"), Type::vec2));
    if (value.type == Type::vec2) return call_internal(one, Builtin::click_point, Type::nothing, {value});
    const SourceLocation at = step.value.at;
    return call_internal(one, Builtin::click_node, Type::nothing,
                         {checked(convert(one, value, Type::node)), number_value(at.file), number_value(at.offset)});
  });
}

}  // namespace phame
