#include <fmt/core.h>

#include "compile/code/definitions.hpp"
#include "compile/declare/declarations.hpp"
#include "compile/declare/type_rules.hpp"

namespace phame {
namespace {

/// A kept var has one place for all scenes, so that it survives `goto`.
std::uint32_t place_kept(Unit& unit, const ValueSymbol& var, Type type) {
  const char* section = var.saved ? "saved" : "kept";
  if (holds_reference(unit, type)) {
    unit.report(ErrorKind::kept_reference, var.at,
                fmt::format("'{}' is {}, so it cannot hold nodes, tasks or voices: they end with their scene", var.name,
                            section),
                "declare it under vars");
  }
  const Unit::KeptSlot slot{shape_of(unit, type), unit.program.global_slots, var.at, var.saved};
  const auto [found, added] = unit.kept.emplace(var.name, slot);
  const bool same_section = found->second.saved == var.saved;
  if (!added && (found->second.shape != slot.shape || !same_section) && type != Type::error) {
    unit.diagnostics.report({ErrorKind::type_mismatch,
                             var.at,
                             same_section
                                 ? fmt::format("'{}' is {} with another type in another scene", var.name, section)
                                 : fmt::format("'{}' is saved in one scene, and only kept in another", var.name),
                             {},
                             {{found->second.at, "it is declared here too"}}});
  }
  return found->second.offset;
}

}  // namespace

void assemble_globals(Unit& unit, SceneSymbols& scene) {
  for (ValueSymbol* var : scene.stage->vars_in_order) {
    const Type type = type_of(unit, *var);
    const std::uint32_t width = unit.width(type);
    var->offset = var->kept ? place_kept(unit, *var, type) : unit.program.global_slots;
    if (var->offset == unit.program.global_slots) unit.program.global_slots += width;

    Scene::Global global{{var->name, type, var->offset}, var->kept};
    if (!var->is_id) {
      compile_initial(unit, *var);
      global.initial = var->constant;
      global.function = var->function;
      global.saved = var->saved;
      global.overridden = var->overridden;
    }
    scene.scene->globals.push_back(std::move(global));
  }
}

}  // namespace phame
