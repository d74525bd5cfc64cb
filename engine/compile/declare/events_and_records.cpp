#include <fmt/core.h>

#include <algorithm>

#include "base/utf8.hpp"
#include "compile/code/definitions.hpp"
#include "compile/declare/declarations.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/program/names_to_values.hpp"
#include "schema/builtin_events.hpp"
#include "schema/buttons.hpp"

namespace phame {
namespace {

/// Throws `Abandoned` if the name is taken.
RecordSymbol& add_symbol(Unit& unit, SceneSymbols& scene, SymbolMap<RecordSymbol>& table, const std::string& name,
                         SourceLocation at) {
  if (const auto found = table.find(name); found != table.end()) {
    const bool builtin = found->second->at.file == 0;
    unit.report_twice(name, at, found->second->at, builtin ? "it is a built-in event; choose another name" : "");
    throw Abandoned{};
  }
  return *(table[name] = &scene.all_records.emplace_back(RecordSymbol{name, at}));
}

void declare_builtin_events(Unit& unit, SceneSymbols& scene) {
  for (const BuiltinEventRow& row : builtin_events) {
    RecordSymbol& event = add_symbol(unit, scene, scene.events, std::string(row.name), {});
    for (const std::string_view field : row.fields) {
      if (field.empty()) continue;
      event.fields.push_back(
          scene.add_value({.name = std::string(field), .at = {}, .scope = {}, .type = row.field_type}));
    }
    for (const auto& [field, type] :
         std::span(contact_fields).first(row.name == "contact" ? contact_fields.size() : 0)) {
      event.fields.push_back(scene.add_value({.name = std::string(field), .at = {}, .scope = {}, .type = type}));
    }
    settle_event(unit, event);
    unit.program.events[event.event].broadcast = row.broadcast;
  }
}

std::uint32_t read_button(Unit& unit, const DocNode& node) {
  const std::string& word = scalar_of(unit, node, "a key or button").text;
  if (const auto button = find_button(word)) return *button;
  // Among no actions, so that only buttons are offered.
  const NamedValue unknown = value_named(word, Type::input, Scene{}, unit.program);
  unit.fail(ErrorKind::bad_value, node.at, fmt::format("there is no key or button '{}'", word), unknown.fix);
}

void declare_action(Unit& unit, SceneSymbols& scene, const DocNode::Entry& entry) {
  RecordSymbol& event = add_symbol(unit, scene, scene.events, plain_name(unit, *entry.key), entry.key->at);
  settle_event(unit, event);
  unit.program.events[event.event].broadcast = true;

  std::vector<std::string>& actions = unit.program.actions;
  unit.cost.add(actions.size(), entry.key->at);
  const auto index = static_cast<std::uint32_t>(std::ranges::find(actions, event.name) - actions.begin());
  if (index == actions.size()) actions.push_back(event.name);
  Scene::Action& action = scene.scene->actions[index] = {event.event, {}};
  for (const DocNode* binding : one_or_many(entry.value)) {
    attempt([&] { action.buttons.push_back(read_button(unit, *binding)); });
  }
}

void declare_event(Unit& unit, SceneSymbols& scene, const DocNode::Entry& entry) {
  RecordSymbol& event = add_symbol(unit, scene, scene.events, plain_name(unit, *entry.key), entry.key->at);
  if (!entry.value->is(DocNode::Kind::empty)) event.fields = read_declarations(unit, scene.global_scope(), entry.value);
  std::erase_if(event.fields, [&unit](const ValueSymbol* field) {
    if (field->name == "target") unit.report_twice(field->name, field->at, {}, "every event has a target already");
    return field->name == "target";
  });
}

void declare_record(Unit& unit, SceneSymbols& scene, const DocNode::Entry& entry) {
  const std::string name = capitalised_name(unit, *entry.key, "record");
  RecordSymbol& record = add_symbol(unit, scene, scene.records, name, entry.key->at);
  record.type = unit.program.types.add_record(name);
  record.fields = read_declarations(unit, scene.global_scope(), entry.value);
  unit.records[record.type] = &record;
}

}  // namespace

std::string capitalised_name(Unit& unit, const DocNode& key, std::string_view what) {
  std::string name = plain_name(unit, key);
  const std::string first = name.substr(0, character_offset(name, 1));
  if (first != to_upper(first) || first == "_") {
    unit.report(ErrorKind::bad_name, key.at, fmt::format("the name of a {} starts with a capital", what),
                fmt::format("write '{}{}'", to_upper(first), name.substr(first.size())));
  }
  return name;
}

std::vector<ValueSymbol*> read_declarations(Unit& unit, const Scope& scope, const DocNode* mapping) {
  std::vector<ValueSymbol*> values;
  SymbolMap<ValueSymbol> by_name;
  for (const DocNode::Entry& entry : entries_of(unit, mapping, "a mapping of names to their initial values")) {
    Parser parser = unit.parser(*entry.key);
    const bool parsed = attempt([&] { parser.whole_typed_name(); });
    const TypedName& name = parser.declared();
    if (name.name.empty()) continue;
    ValueSymbol* value = scope.scene->add_value({name.name, name.at, scope, entry.value, nullptr, name.type});
    // It is declared all the same, so that its uses give no more errors.
    if (!parsed) value->type = Type::error;
    const auto [first, added] = by_name.emplace(name.name, value);
    if (added) {
      values.push_back(value);
    } else {
      unit.report_twice(name.name, name.at, first->second->at);
    }
  }
  return values;
}

void declare_events_and_records(Unit& unit, SceneSymbols& scene, Roots roots) {
  declare_builtin_events(unit, scene);
  const auto declare_each = [&](const DocNode* mapping, std::string_view what, auto declare) {
    for (const DocNode::Entry& entry : entries_of(unit, mapping, what)) attempt([&] { declare(unit, scene, entry); });
  };
  for (const DocNode* root : roots) {
    declare_each(root->find("input"), "a mapping of actions to their keys", declare_action);
    declare_each(root->find("events"), "a mapping of events to their fields", declare_event);
    declare_each(root->find("records"), "a mapping of records to their fields", declare_record);
  }
}

}  // namespace phame
