#include <fmt/core.h>

#include "compile/code/builtin_calls.hpp"
#include "compile/declare/bodies.hpp"
#include "compile/declare/declarations.hpp"
#include "compile/declare/members.hpp"
#include "compile/declare/shaders.hpp"
#include "compile/declare/shapes.hpp"

namespace phame {
namespace {

void add_var(Unit& unit, ClassSymbol& owner, ValueSymbol& var) {
  const SceneSymbols& scene = *owner.scope.scene;
  var.bank = owner.is_stage ? Bank::global : Bank::var;
  if (const ValueSymbol* first = find_var(owner, var.name)) {
    const bool inherited = !owner.vars.contains(var.name) && !var.is_id && !first->is_id;
    unit.report_twice(
        var.name, var.at, first->at,
        inherited ? fmt::format("to give it another value, write '{}: …' beside the properties", var.name) : "");
    return;
  }
  if (find_property(owner, var.name)) {
    unit.report(ErrorKind::defined_twice, var.at,
                fmt::format("'{}' is already a property of {}", var.name, owner.is_stage ? "the stage" : "this node"),
                "choose another name");
  }
  if (const auto prefab = scene.prefabs.find(var.name); owner.is_stage && prefab != scene.prefabs.end()) {
    unit.report_twice(var.name, var.at, prefab->second->at);
  }
  owner.vars[var.name] = &var;
  owner.vars_in_order.push_back(&var);
}

void add_parameters(Unit& unit, FunctionSymbol& function) {
  for (const Signature::Parameter& parameter : function.signature.parameters) {
    unit.cost.add(function.parameters.size(), parameter.name.at);
    for (const ValueSymbol* earlier : function.parameters) {
      if (earlier->name == parameter.name.name) unit.report_twice(earlier->name, parameter.name.at, earlier->at);
    }
    const Expr* initial = parameter.initial ? &*parameter.initial : nullptr;
    ValueSymbol* value = function.scope.scene->add_value(
        {parameter.name.name, parameter.name.at, function.scope, nullptr, initial, parameter.name.type});
    if (initial == nullptr && !parameter.name.type) value->type = Type::number;
    function.parameters.push_back(value);
  }
}

/// Adds it to `table`, unless it has no name or a taken one.
FunctionSymbol* read_function(Unit& unit, const Scope& scope, const DocNode::Entry& entry,
                              SymbolMap<FunctionSymbol>& table) {
  SceneSymbols& scene = *scope.scene;
  Parser parser = unit.parser(*entry.key);
  Signature signature;
  const bool parsed = attempt([&] { signature = parser.whole_signature(); });
  const std::string name = parser.declared().name;
  if (name.empty()) return nullptr;
  if (!parsed) signature = {name, entry.key->at, {}, {}};
  if (const auto first = table.find(name); first != table.end()) {
    unit.report_twice(name, signature.at, first->second->signature.at);
    return nullptr;
  }
  if (const auto record = scene.records.find(name); record != scene.records.end()) {
    unit.report_twice(name, signature.at, record->second->at);
  }
  FunctionSymbol& function = scene.all_functions.emplace_back(
      FunctionSymbol{std::move(signature), scope, entry.value, unit.add_function(name + "()"), !parsed});
  add_parameters(unit, function);
  return table[name] = &function;
}

void add_function(Unit& unit, ClassSymbol& owner, const DocNode::Entry& entry) {
  FunctionSymbol* function = read_function(unit, owner.scope, entry, owner.functions);
  if (function == nullptr || owner.is_stage) return;
  const std::string& name = function->signature.name;
  if (has_builtin_method(owner, name)) {
    unit.report(ErrorKind::defined_twice, function->signature.at,
                fmt::format("'{}' is already a method of this node", name), "choose another name");
  }
  function->overrides = find_function(*owner.base, name);
  function->method = function->overrides != nullptr ? function->overrides->method : owner.method_count++;
  if (function->overrides != nullptr) unit.facts[function->overrides->id].overriders.push_back(function->id);
}

}  // namespace

void declare_replay_functions(Unit& unit, const Scope& scope, const DocNode* mapping) {
  unit.replay_functions.clear();
  for (const DocNode::Entry& entry : entries_of(unit, mapping, "a mapping of signatures to steps")) {
    const FunctionSymbol* function = read_function(unit, scope, entry, unit.replay_functions);
    if (function == nullptr) continue;
    for (const SceneSymbols& scene : unit.scenes) {
      if (const FunctionSymbol* taken = find_function(*scene.stage, function->signature.name))
        unit.report_twice(function->signature.name, function->signature.at, taken->signature.at);
    }
  }
}

void declare_members(Unit& unit, ClassSymbol& owner) {
  if (owner.members_declared) return;
  owner.members_declared = true;
  declare_members(unit, *owner.base);
  owner.method_count = owner.base->method_count;

  if (owner.scope.root != nullptr && !owner.is_prefab) {
    owner.root_var = owner.scope.scene->add_value({"root", owner.at, owner.scope});
    owner.root_var->type = owner.scope.root->type;
    owner.root_var->is_id = true;
  }
  declare_shader(unit, owner);
  for (const DocNode* mapping : is_filter(owner.kind) ? Roots() : owner.mappings) {
    for (const DocNode::Entry& entry : mapping->entries) {
      const bool saved = owner.is_stage && entry.key->text == "saved";
      const bool kept = saved || (owner.is_stage && entry.key->text == "kept");
      if (!kept && entry.key->text != "vars") continue;
      for (ValueSymbol* var : read_declarations(unit, owner.scope, entry.value)) {
        var->kept = kept;
        var->saved = saved;
        add_var(unit, owner, *var);
      }
    }
    for (const DocNode::Entry& entry :
         entries_of(unit, mapping->find("functions"), "a mapping of signatures to steps")) {
      add_function(unit, owner, entry);
    }
  }
  for (ValueSymbol* id : owner.ids) add_var(unit, owner, *id);
  declare_body(unit, owner);
}

}  // namespace phame
