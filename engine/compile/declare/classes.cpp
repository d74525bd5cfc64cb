#include <fmt/core.h>

#include <algorithm>

#include "compile/code/definitions.hpp"
#include "compile/declare/bodies.hpp"
#include "compile/declare/declarations.hpp"
#include "compile/declare/filters.hpp"
#include "compile/declare/initial_values.hpp"
#include "compile/declare/legend.hpp"
#include "compile/declare/members.hpp"
#include "compile/declare/picture_checks.hpp"
#include "compile/declare/settable.hpp"
#include "compile/declare/shaders.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/declare/solid_checks.hpp"
#include "schema/keys.hpp"

namespace phame {
namespace {

std::vector<std::string> own_keys_of(const ClassSymbol& symbol) {
  std::vector<std::string> keys = key_names(node_keys(symbol.kind));
  // Then it may be a var of the author's.
  if (symbol.body == nullptr) std::erase(keys, "body");
  return keys;
}

/// What it costs a class to begin with copies of all that its base has.
std::uint64_t cost_of_copy(const NodeClass& base) {
  std::uint64_t steps = sizeof(Slot) * (base.initial_vars.size() + base.scripts.size() + base.handlers.size() +
                                        base.methods.size() + base.children.size() + base.filters.size());
  for (const auto* fields : {&base.vars, &base.ids}) {
    for (const Field& field : *fields) steps += sizeof field + field.name.size();
  }
  for (const Initialiser& initialiser : base.initialisers) steps += CheckingCost::member + initialiser.name.size();
  for (const Bind& bind : base.binds) steps += CheckingCost::member + 2 * bind.key.size();
  return steps;
}

void place_vars(Unit& unit, ClassSymbol& symbol, NodeClass& made) {
  const auto place = [&](ValueSymbol& var) {
    unit.cost.add(sizeof(Slot) * unit.width(type_of(unit, var)), var.at);
    var.offset = static_cast<std::uint32_t>(made.initial_vars.size());
    made.initial_vars.resize(var.offset + unit.width(type_of(unit, var)));
  };
  for (ValueSymbol* var : symbol.vars_in_order) {
    place(*var);
    (var->is_id ? made.ids : made.vars).push_back({var->name, *var->type, var->offset});
  }
  if (symbol.root_var == nullptr) return;
  place(*symbol.root_var);
  made.root_var = symbol.root_var->offset;
  made.ids.push_back({"(root)", *symbol.root_var->type, symbol.root_var->offset});
}

void give_key(Unit& unit, ClassSymbol& symbol, const DocNode::Entry& entry, InitialValues& values) {
  const Settable target = find_settable(unit, symbol, *entry.key, own_keys_of(symbol));
  ValueSymbol* value = symbol.scope.scene->add_value(
      {entry.key->text, entry.key->at, symbol.scope, &value_of_setting(unit, symbol, entry)});
  value->type = target.type;
  value->bank = target.place.bank;
  value->bound =
      target.var == nullptr && entry.key->text == "text" && entry.value->text.find("${") != std::string::npos;
  StoredPlace place = target.place;
  if (target.var != nullptr) place.offset = target.var->offset;
  values.give(place, *value);
  if (target.var == nullptr && entry.key->text == "text" && entry.value->text.size() > limits::shown_bytes.most) {
    unit.fail_limit(limits::shown_bytes, entry.value->at);
  }
}

/// Whether frames and animations are looked up in what this property holds.
bool gives_names(std::string_view property) { return property == "texture" || property == "model"; }

void give_initial_values(Unit& unit, ClassSymbol& symbol, NodeClass& made) {
  InitialValues values(unit, made);
  if (symbol.id_var != nullptr) {
    ValueSymbol name{"name", symbol.at, symbol.scope};
    name.progress = Settling::done;
    name.constant = {unit.text(symbol.id_var->name)};
    values.give({Bank::look, look_offset("name"), 1}, name);
  }
  const std::vector<std::string> own_keys = own_keys_of(symbol);
  const std::size_t first_name = unit.picture_names.size();
  for (const DocNode* mapping : symbol.mappings) {
    // A texture that is given by its path is loaded first, so that its frames are known whichever key comes first.
    std::vector<DocNode::Entry> entries(mapping->entries.begin(), mapping->entries.end());
    std::ranges::stable_partition(entries, [](const DocNode::Entry& entry) {
      return gives_names(entry.key->text) && entry.value->text.find("${") == std::string::npos;
    });
    for (const DocNode::Entry& entry : entries) {
      if (entry.key->text == "vars" && !is_filter(symbol.kind)) {
        for (ValueSymbol* var : symbol.vars_in_order) {
          if (!var->is_id && var != symbol.body) values.give({Bank::var, var->offset, unit.width(*var->type)}, *var);
        }
      } else if (std::ranges::find(own_keys, entry.key->text) == own_keys.end()) {
        attempt([&] { give_key(unit, symbol, entry, values); });
      }
    }
  }
  if (const ValueSymbol* var = find_var(symbol, "uniforms");
      var != nullptr && symbol.uniforms != symbol.base->uniforms) {
    made.uniforms_var = var->offset;
    values.give({Bank::var, var->offset, unit.width(*var->type)}, *symbol.uniforms);
  }
  give_body(unit, symbol, made, values);
  values.check_for_circles();
  check_filter(unit, symbol);
  check_tilemap_texture(unit, symbol);
  check_initial_picture(unit, symbol, first_name);
}

void compile_behaviour(Unit& unit, ClassSymbol& symbol, const DocNode& mapping, NodeClass& made) {
  if (const DocNode* script = mapping.find("script"))
    made.scripts.push_back(compile_script(unit, symbol.scope, *script));
  for (const DocNode::Entry& entry : entries_of(unit, mapping.find("on"), "a mapping of events to steps")) {
    made.handlers.push_back(compile_handler(unit, symbol.scope, entry));
  }
  if (symbol.is_stage) return;
  for (const DocNode::Entry& entry : entries_of(unit, mapping.find("bind"), "a mapping of places to values")) {
    attempt([&] { made.binds.push_back(compile_bind(unit, symbol.scope, entry)); });
  }
  // A frame or animation is looked up in the texture that the node has by then.
  std::ranges::stable_partition(made.binds, [](const Bind& bind) { return gives_names(bind.name); });
  if (const DocNode* draw = mapping.find("draw"); draw != nullptr && symbol.kind == NodeKind::canvas) {
    made.draws.push_back(compile_draw(unit, symbol.scope, *draw));
  }
}

}  // namespace

void lay_out_class(Unit& unit, ClassSymbol& symbol) {
  if (symbol.laid_out) return;
  symbol.laid_out = true;
  lay_out_class(unit, *symbol.base);
  if (symbol.is_stage) return;
  NodeClass& made = unit.program.classes[symbol.id];
  unit.cost.add(cost_of_copy(unit.program.classes[symbol.base->id]), symbol.at);
  made.vars = unit.program.classes[symbol.base->id].vars;
  made.ids = unit.program.classes[symbol.base->id].ids;
  made.initial_vars.resize(unit.program.classes[symbol.base->id].initial_vars.size());
  place_vars(unit, symbol, made);
}

void assemble_class(Unit& unit, ClassSymbol& symbol) {
  if (symbol.assembled) return;
  symbol.assembled = true;
  assemble_class(unit, *symbol.base);

  NodeClass& made = unit.program.classes[symbol.id];
  const NodeClass& base = unit.program.classes[symbol.base->id];
  unit.cost.add(cost_of_copy(base), symbol.at);
  made.properties = base.properties;
  std::ranges::copy(base.initial_vars, made.initial_vars.begin());
  made.initialisers = base.initialisers;
  made.binds = base.binds;
  made.scripts = base.scripts;
  made.handlers = base.handlers;
  made.draws = base.draws;
  made.methods = base.methods;
  made.children = base.children;
  made.filters = base.filters;
  made.shader = symbol.shader;
  made.uniforms_var = base.uniforms_var;
  made.at = symbol.at;

  if (!symbol.is_stage) give_initial_values(unit, symbol, made);
  if (symbol.is_stage) check_joints(unit, symbol);
  check_solid_constants(unit, symbol, made);
  if (symbol.kind == NodeKind::tilemap) compile_legend(unit, symbol, made);
  if (symbol.id_var != nullptr) made.id = {symbol.id_var->bank, symbol.id_var->offset, 1};
  made.methods.resize(symbol.method_count);
  for (const auto& function : symbol.functions) {
    if (function.second->method) made.methods[*function.second->method] = function.second->id;
  }
  for (const DocNode* mapping : symbol.mappings) compile_behaviour(unit, symbol, *mapping, made);
  for (const ClassSymbol* child : symbol.children) made.children.push_back({child->id, symbol.is_prefab});
  for (const ClassSymbol* filter : symbol.filters) made.filters.push_back({filter->id, symbol.is_prefab});
}

}  // namespace phame
