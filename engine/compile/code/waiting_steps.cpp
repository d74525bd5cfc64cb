#include <fmt/core.h>

#include "compile/code/definitions.hpp"
#include "compile/code/expressions.hpp"
#include "compile/code/names.hpp"
#include "compile/code/steps.hpp"
#include "compile/code/values.hpp"
#include "compile/code/yaml_values.hpp"
#include "compile/declare/shapes.hpp"
#include "schema/builtin_events.hpp"

namespace phame {
namespace {

void wait_for(Body& body, const DocNode& seconds, SourceLocation at) {
  const Value value = read_value(body, seconds, Type::number);
  body.code.here = at;
  if (value.is_constant() && value.constant[0].number == 0) {
    body.emit_stop({Op::wait_tick});
  } else {
    body.emit_stop({Op::wait, in_registers(body, value)});
  }
}

struct TweenTarget {
  Place place;
  Reg to;
};

TweenTarget read_target(Body& body, const DocNode::Entry& entry) {
  Place place = driven_place(body, *entry.key, "tweened");
  if (place.type == Type::frame && place.node_kind == NodeKind::movie_clip) {
    body.unit.fail(ErrorKind::type_mismatch, entry.key->at, "a movie_clip's frame cannot be tweened",
                   "set or tween its fps, or use an image");
  }
  if (place.type == Type::frame && place.property.row != nullptr) place.type = Type::number;
  if (!is_numeric(place.type)) {
    body.unit.fail(ErrorKind::type_mismatch, entry.key->at,
                   fmt::format("a tween moves numbers, vectors and colours, but '{}' is {}", place.name,
                               body.unit.name(place.type)));
  }
  const Reg to = in_registers(body, checked(read_value(body, *entry.value, place.type)));
  return {std::move(place), to};
}

/// Emits a condition that the scheduler runs. `test(fails)` jumps there if it does not hold.
template <typename Test>
void condition_code(Body& body, const Rules& rules, Test test) {
  const Temporarily only(body.rules, rules);
  const Temporarily locals(body.first_own_register, body.code.top());
  const Label fails = body.code.label();
  test(fails);
  body.code.emit({Op::answer, 0, 0, 0, 1});
  body.code.bind(fails);
  body.code.emit({Op::answer, 0, 0, 0, 0});
}

/// A node or, for `complete`, a voice.
Value read_source(Body& body, const DocNode& from, const RecordSymbol* event) {
  if (event != nullptr && event->event != static_cast<EventId>(BuiltinEvent::complete)) {
    return read_value(body, from, Type::node);
  }
  Value source;
  attempt([&] { source = expression(body, parse_expression(body, from, "a node or a voice"), Type::node); });
  return source.type == Type::voice ? source : convert(body, source, Type::node);
}

Value await_event(Body& body, const Step& step) {
  Unit& unit = body.unit;
  const Reg mark = body.code.top();
  const bool named_later = step.value.text.find("${") != std::string::npos;
  const RecordSymbol* event = nullptr;
  if (!named_later) attempt([&] { event = &event_named(unit, *body.scope.scene, step.value); });
  // Of an event that is named while the game runs, only the target is known.
  const Type any =
      unit.program.types.with_fields(TypeInfo::Kind::event, "", {{"target", Type::node}, {"", Type::number}});
  const Value record = temporary(body, event != nullptr ? event->type : named_later ? any : Type::error);
  const Value id =
      named_later ? call_internal(body, Builtin::parse_event, Type::number, {read_value(body, step.value, Type::text)})
                  : number_value(event != nullptr ? event->event : 0);
  unit.program.hears_hover = unit.program.hears_hover || named_later;
  const DocNode* from = step.option("from");
  const Reg source = in_registers(body, from != nullptr ? read_source(body, *from, event) : self_value(body));

  const Label resume = body.code.label();
  body.code.here = step.verb.at;
  body.code.emit({Op::await, record.reg, source, in_registers(body, id), unit.width(record.type)}, resume);
  const std::uint32_t at = body.code.size() - 1;
  condition_code(body, rules::where, [&](Label fails) {
    if (step.option("where") == nullptr) return;
    body.open(Enclosure::Kind::block);
    body.declare({"event", step.verb.at, record.type, record.reg, true});
    jump_if(body, *step.option("where"), false, fails);
    body.close();
  });
  body.code.bind(resume);
  body.note_stop(at).event = event != nullptr ? std::optional(event->event) : std::nullopt;

  if (event != nullptr && step.option("as") != nullptr) {
    // A wait that its node's leaving ended has no event, so the fields take their defaults.
    const Label heard = body.code.label();
    body.code.emit({Op::if_true, record.reg}, heard);
    copy_to(body, record.reg, read_record(body, nullptr, event->type, step.verb.at));
    body.code.bind(heard);
  }
  body.code.release(mark + unit.width(record.type));
  return record;
}

}  // namespace

void verb::wait(Body& body, const Step& step) {
  body.has_effect(effect::waits, "wait", step.verb.at);
  wait_for(body, step.value, step.verb.at);
}

void verb::hold(Body& body, const Step& step) {
  const DocNode* during = step.option("during");
  body.has_effect(effect::simulates | (during != nullptr ? effect::waits : 0), "hold", step.verb.at);
  body.open(Enclosure::Kind::block);
  const Value input = simple_step(body, [&](Body& one) { return read_value(one, step.value, Type::input); });
  const Value held = part_of(body, settle_at(body, body.code.top(), input), 0, Type::input);
  call_internal(body, Builtin::hold, Type::nothing, {held});
  if (during != nullptr) {
    body.hold({{body.key_in_step("input"), Type::input, held.reg}});
    // As a defer, so that a hold which is cancelled lets go too.
    defer_code(body, [&] { call_internal(body, Builtin::release, Type::nothing, {held}); });
    wait_for(body, *during, step.verb.at);
    body.code.emit({Op::run_defer});
  }
  body.close();
}

void verb::tween(Body& body, const Step& step) {
  body.has_effect(effect::waits | effect::changes, "tween", step.verb.at);
  simple_step(body, [&step](Body& one) {
    std::vector<TweenTarget> targets;
    for (const DocNode::Entry& entry : entries_of(one.unit, &step.value, "a mapping of places to values")) {
      attempt([&] { targets.push_back(read_target(one, entry)); });
    }
    const DocNode* ease = step.option("ease");
    const Reg seconds = in_registers(one, read_value(one, *step.option("in"), Type::number));
    const Reg curve = in_registers(one, ease != nullptr ? read_value(one, *ease, Type::ease) : number_value(0));
    one.code.here = step.verb.at;
    one.code.emit({Op::begin_tween, seconds, curve});
    for (const TweenTarget& target : targets) {
      const Place& place = target.place;
      const Reg mark = one.code.top();
      const Value from = read(one, place);
      for (std::uint32_t i = 0; i < one.unit.width(place.type); ++i) {
        one.emit_for(place.var, {Op::tween, static_cast<Reg>(target.to + i), place.reg, static_cast<Reg>(from.reg + i),
                                 place.offset + i, static_cast<std::int32_t>(place.bank)});
      }
      one.code.release(mark);
    }
    one.code.here = step.verb.at;
    one.emit_stop({Op::await_tween});
    return no_result;
  });
}

void verb::until(Body& body, const Step& step) {
  body.has_effect(effect::waits, "until", step.verb.at);
  const DocNode* name = step.option("as");
  const Label resume = body.code.label();
  body.code.emit({Op::until}, resume);
  UntilSite site{body.code.size(), 0, body.code.top(), body.has_self()};
  Value value;
  condition_code(body, rules::until, [&](Label fails) {
    if (name == nullptr) {
      jump_if(body, step.value, false, fails);
      return;
    }
    attempt([&] { value = expression(body, parse_expression(body, step.value, "a condition")); });
    value = settle_at(body, site.first_temporary, value);
    jump_if(body, value, false, fails);
  });
  site.end = body.code.size();
  body.until_sites.push_back(site);
  body.code.bind(resume);
  body.note_stop(site.begin - 1);
  declare_option(body, name, value);
}

void verb::await(Body& body, const Step& step) {
  body.has_effect(effect::waits, "await", step.verb.at);
  const Reg mark = body.code.top();
  const Value event = simple_step(body, [&step](Body& one) {
    const Value record = await_event(one, step);
    return step.option("as") != nullptr || record.failed() ? record : no_result;
  });
  declare_option(body, step.option("as"), settle_at(body, mark, event));
}

}  // namespace phame
