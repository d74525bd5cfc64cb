#include "world/saving/source_keys.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "schema/engine_globals.hpp"

namespace phame {

SourceKeys::SourceKeys(const Program& program, const Scene* scene) : program_(program), scene_(scene) {
  if (scene == nullptr) {
    for (ClassId id = 1; id < program.classes.size(); ++id) classes_.add(std::to_string(id), id);
  } else {
    for (ClassId id = any_node_class + 1; id <= program.voice_class; ++id)
      classes_.add(fmt::format("({})", program.classes[id].name), id);
    add_class(scene->stage, "stage");
    for (const auto& [name, id] : scene->prefabs) add_class(id, name);
  }
  for (FunctionId id = 1; id < program.functions.size(); ++id) {
    const Function& function = program.functions[id];
    const auto owner = classes_.keys().find(function.written_in);
    if (scene != nullptr && owner == classes_.keys().end()) continue;
    for (const Stop& stop : function.stops) {
      stops_.add(scene != nullptr ? fmt::format("{}: {}", owner->second, stop.path) : stop.path, {id, &stop});
    }
  }
}

void SourceKeys::add_class(ClassId class_id, const std::string& key) {
  classes_.add(key, class_id);
  const NodeClass& made = program_.classes[class_id];
  // Those that it inherits come first, and are named after the prefab that they are written in.
  const NodeClass& base = program_.classes[made.lineage[made.lineage.size() - 2]];
  for (const auto& [list, way] : {std::pair{&NodeClass::children, ""}, std::pair{&NodeClass::filters, "filters/"}}) {
    const std::span own = std::span(made.*list).subspan((base.*list).size());
    for (std::size_t i = 0; i < own.size(); ++i) add_class(own[i].class_id, fmt::format("{}/{}{}", key, way, i));
  }
}

void SourceKeys::add_slots(KeyTable<MovableSlot>& table, const std::string& key, Type type, MovableSlot first) const {
  if (type == Type::number || type == Type::frame) return table.add(key, first);
  for (std::uint32_t i = 0; is_numeric(type) && i < program_.types[type].width; ++i) {
    table.add(fmt::format("{}.{}", key, i), {first.bank, first.offset + i});
  }
  for (const Field& field : program_.types[type].fields) {
    add_slots(table, fmt::format("{}.{}", key, field.name), field.type, {first.bank, first.offset + field.offset});
  }
}

const KeyTable<MovableSlot>& SourceKeys::slots(ClassId class_id) {
  const auto [found, added] = slots_.try_emplace(class_id);
  KeyTable<MovableSlot>& table = found->second;
  if (!added) return table;
  const NodeClass& made = program_.classes[class_id];
  for_each_property(made.kind, [&](PlacedProperty property) {
    const Property& row = *property.row;
    if (row.storage == Storage::computed) return;
    add_slots(
        table, std::string(row.name), row.type,
        {row.storage == Storage::column ? Bank::column : Bank::look, static_cast<std::uint32_t>(property.offset)});
  });
  for (const Field& var : made.vars) add_slots(table, "vars." + var.name, var.type, {Bank::var, var.offset});
  if (std::ranges::find(program_.scenes, class_id, &Scene::stage) == program_.scenes.end()) return table;

  for (const EngineGlobal& global : engine_globals) {
    if (global.writable) add_slots(table, std::string(global.name), global.type, {Bank::global, global.index});
  }
  for (const Scene& scene : program_.scenes) {
    if (scene_ != nullptr && &scene != scene_) continue;
    for (const Scene::Global& global : scene.globals) {
      const std::string key = scene_ != nullptr ? global.field.name : std::to_string(global.field.offset);
      add_slots(table, "vars." + key, global.field.type, {Bank::global, global.field.offset});
    }
  }
  return table;
}

const KeyTable<FunctionId>& SourceKeys::binds(ClassId class_id) {
  const auto [found, added] = binds_.try_emplace(class_id);
  if (!added) return found->second;
  const NodeClass& made = program_.classes[class_id];
  for (const Bind& bind : made.binds) found->second.add(bind.key, bind.value);
  for (const Initialiser& initialiser : made.initialisers) {
    if (initialiser.bound) found->second.add("(text)", initialiser.function);
  }
  return found->second;
}

PlacedStop SourceKeys::stop_before(std::uint32_t pc) const {
  const FunctionId id = program_.origins[pc - 1].function;
  const Function& function = program_.functions[id];
  // They are noted in the order of the code.
  const auto found = std::ranges::lower_bound(function.stops, pc - function.entry, {}, &Stop::resume);
  require_fit(found != function.stops.end() && found->resume == pc - function.entry, "a script is between two steps");
  return {id, &*found};
}

const std::vector<Holding>& SourceKeys::holdings(const Stop& stop) {
  const auto [found, added] = holdings_.try_emplace(&stop);
  std::vector<Holding>& all = found->second;
  if (!added) return all;
  for (std::uint32_t at = stop.holding; at != 0; at = all.back().previous) all.push_back(program_.holdings[at]);
  std::ranges::reverse(all);
  std::map<std::string, int> uses;
  for (Holding& held : all) {
    if (const int count = ++uses[held.field.name]; count > 1) held.field.name += fmt::format("#{}", count);
  }
  return all;
}

Bind bind_with_value(const NodeClass& made, FunctionId value) {
  if (const auto bind = std::ranges::find(made.binds, value, &Bind::value); bind != made.binds.end()) return *bind;
  const Initialiser& text = *std::ranges::find(made.initialisers, value, &Initialiser::function);
  return {text.name, text.at, text.place, text.function};
}

}  // namespace phame
