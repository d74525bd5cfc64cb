#include "compile/code/sound_steps.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/code/steps.hpp"
#include "compile/code/values.hpp"
#include "compile/code/yaml_values.hpp"
#include "compile/declare/buses.hpp"
#include "compile/program/names_to_values.hpp"

namespace phame {
namespace {

Value read_setting(Body& body, const Step& step, const VoiceSetting& setting) {
  const DocNode* written = step.option(setting.name);
  if (written == nullptr) return number_value(setting.initial);
  Value value = read_value(body, *written, Type::number);
  check_setting(body.unit, setting, value.constant, written->at);
  return value;
}

Value read_bus(Body& body, const DocNode* written) {
  if (written == nullptr) return text_value(body, "");
  // A bus may share its name with a variable, as `music` often does with its voice.
  const bool is_declared = written->is(DocNode::Kind::scalar) && body.scope.scene->buses.contains(written->text);
  Value name = is_declared ? text_value(body, written->text) : read_value(body, *written, Type::text);
  if (name.is_constant()) bus_named(body, body.unit.program.texts[name.constant[0].index()], written->at);
  return name;
}

Value play_sound(Body& body, const Step& step) {
  std::vector<Value> arguments{read_value(body, step.value, Type::sound)};
  if (arguments[0].is_constant() && !arguments[0].constant[0].flag()) {
    body.unit.report(ErrorKind::bad_value, step.value.at, "none cannot be played");
  }
  for (const VoiceSetting& setting : voice_settings) arguments.push_back(read_setting(body, step, setting));
  const DocNode* looping = step.option("looping");
  arguments.push_back(looping != nullptr ? read_value(body, *looping, Type::boolean)
                                         : constant_value(Type::boolean, {Slot::of(false)}));
  arguments.push_back(read_bus(body, step.option("bus")));
  for (const Value& argument : arguments) checked(argument);
  body.code.here = step.verb.at;
  return call_internal(body, Builtin::play, Type::voice, arguments);
}

}  // namespace

void verb::play(Body& body, const Step& step) {
  body.has_effect(effect::changes, "play", step.verb.at);
  const Reg mark = body.code.top();
  const Value voice = simple_step(body, [&step](Body& one) { return play_sound(one, step); });
  declare_option(body, step.option("as"), settle_at(body, mark, voice));
}

Place voice_member(Body& body, const Expr& expr, const Place& voice) {
  const NodeClass& made = body.unit.program.classes[body.unit.program.voice_class];
  const auto var = std::ranges::find(made.vars, expr.word, &Field::name);
  if (var == made.vars.end()) {
    std::vector<std::string> names(made.vars.size());
    std::ranges::transform(made.vars, names.begin(), &Field::name);
    body.unit.fail(ErrorKind::unknown_member, expr.at, fmt::format("voice has no member '{}'", expr.word),
                   suggest_one_of(expr.word, names));
  }
  Place place{Place::Kind::stored, var->type};
  place.reg = in_registers(body, read(body, voice));
  place.offset = var->offset;
  if (var->offset == voice_var::playing) place.read_only = "is read-only: to end a sound, call stop()";
  return place;
}

ValueSymbol& bus_named(Body& body, const std::string& name, SourceLocation at) {
  const SymbolMap<ValueSymbol>& buses = body.scope.scene->buses;
  if (const auto found = buses.find(name); found != buses.end()) return *found->second;
  const std::string nearest = did_you_mean(name, keys_of(buses));
  body.unit.fail(
      ErrorKind::unknown_name, at, fmt::format("there is no bus '{}'", name),
      nearest.empty() ? fmt::format("declare it at the top of the file: 'buses: {{{}: 1}}'", name) : nearest);
}

}  // namespace phame
