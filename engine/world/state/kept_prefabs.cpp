#include "world/state/kept_prefabs.hpp"

#include <set>

#include "compile/program/names_to_values.hpp"
#include "world/world.hpp"

namespace phame {

void rename_kept_prefabs(World& world) {
  const Program& program = world.program;
  std::vector<std::pair<Slot*, Type>> pending;
  for (const Scene::Global& global : world.scene->globals) {
    if (global.kept) pending.emplace_back(&world.globals[global.field.offset], global.field.type);
  }
  std::set<std::uint64_t> seen;
  while (!pending.empty()) {
    const auto [value, type] = pending.back();
    pending.pop_back();
    const TypeInfo& info = program.types[type];
    for (const Field& field : info.fields) pending.emplace_back(value + field.offset, field.type);
    if (info.kind == TypeInfo::Kind::prefab && value->flag()) {
      const NamedValue renamed = value_named(program.classes[value->integer()].name, type, *world.scene, program);
      *value = renamed.slots.empty() ? Slot{} : renamed.slots[0];
    }
    if (!info.is_collection() || program.types.is(info.element, TypeInfo::Kind::builtin)) continue;
    if (!seen.insert(value->bits()).second) continue;
    std::vector<Slot>& items =
        info.kind == TypeInfo::Kind::list ? world.heap.list(*value).items : world.heap.map(*value).items;
    for (std::size_t i = 0; i < items.size(); i += program.types[info.element].width)
      pending.emplace_back(&items[i], info.element);
  }
}

}  // namespace phame
