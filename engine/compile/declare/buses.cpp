#include "compile/declare/buses.hpp"

#include <fmt/core.h>

#include "compile/declare/members.hpp"
#include "compile/declare/shapes.hpp"

namespace phame {
namespace {

void declare_bus(Unit& unit, SceneSymbols& scene, const DocNode::Entry& entry) {
  const std::string name = plain_name(unit, *entry.key);
  if (const auto first = scene.buses.find(name); first != scene.buses.end()) {
    unit.report_twice(name, entry.key->at, first->second->at);
    return;
  }
  ValueSymbol* bus = scene.add_value({.name = "buses." + name,
                                      .at = entry.key->at,
                                      .scope = scene.global_scope(),
                                      .written = entry.value,
                                      .type = Type::number,
                                      .bank = Bank::global,
                                      .kept = true});
  scene.buses[name] = scene.stage->vars[bus->name] = bus;
  scene.stage->vars_in_order.push_back(bus);
}

}  // namespace

void declare_buses(Unit& unit, SceneSymbols& scene, Roots roots) {
  for (const DocNode* root : roots) {
    for (const DocNode::Entry& entry : entries_of(unit, root->find("buses"), "a mapping of names to volumes")) {
      attempt([&] { declare_bus(unit, scene, entry); });
    }
  }
  const ValueSymbol* rival = find_var(*scene.stage, "buses");
  if (rival != nullptr && !scene.buses.empty()) unit.report_twice("buses", rival->at, scene.buses.begin()->second->at);
}

void assemble_buses(Unit& unit, SceneSymbols& scene) {
  for (const auto& [name, bus] : scene.buses) {
    check_setting(unit, voice_settings[voice_var::volume], bus->constant, bus->written->at);
    scene.scene->buses[name] = bus->offset;
  }
}

void check_setting(Unit& unit, const VoiceSetting& setting, std::span<const Slot> constant, SourceLocation at) {
  if (constant.empty() || (constant[0].number >= setting.least && constant[0].number <= setting.most)) return;
  unit.report(
      ErrorKind::bad_value, at,
      fmt::format("a {} is from {} to {}, not {}", setting.name, setting.least, setting.most, constant[0].number),
      fmt::format("{} leaves the sound as it is", setting.initial));
}

}  // namespace phame
