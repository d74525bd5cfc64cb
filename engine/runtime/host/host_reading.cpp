#include "runtime/host/host_reading.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "runtime/host/variants.hpp"
#include "runtime/inspector.hpp"
#include "world/saving/stored.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

struct TypedSlots {
  Type type;
  std::vector<Slot> slots;
};

const Field& field_named(const std::vector<Field>& fields, std::string_view name, std::string_view what) {
  const auto found = std::ranges::find(fields, name, &Field::name);
  if (found != fields.end() && !name.empty()) return *found;
  std::vector<std::string> names(fields.size());
  std::ranges::transform(fields, names.begin(), &Field::name);
  throw Unfit(with_fix(fmt::format("there is no {} '{}'", what, name), did_you_mean(name, names)));
}

TypedSlots slots_at(const World& world, const Slot* base, const Field& field) {
  const Slot* first = base + field.offset;
  return {field.type, {first, first + world.program.types[field.type].width}};
}

TypedSlots node_member(World& world, NodeId node, std::string_view name) {
  require_fit(node != 0, fmt::format("none has no '{}'", name));
  // As if the vars and then the properties lay in one record.
  const NodeClass& node_class = world.class_of(node);
  std::vector<Field> members = node_class.vars;
  members.insert(members.end(), node_class.ids.begin(), node_class.ids.end());
  const std::size_t vars = members.size();
  std::vector<PlacedProperty> properties;
  for_each_property(world.nodes.kind(node), [&](PlacedProperty property) {
    members.push_back({std::string(property.row->name), property.row->type});
    for (std::uint32_t i = 0; i < property.row->parts.size() && !property.row->parts[i].empty(); ++i)
      members.push_back({std::string(property.row->parts[i]), Type::number, i});
    properties.resize(members.size() - vars, property);
  });
  const Field& member = field_named(members, name, "member");
  const std::size_t index = &member - members.data();
  if (index < vars) return slots_at(world, world.arena.at(world.nodes.vars(node)), member);
  return slots_at(world, property_slots(world, node, properties[index - vars]).data(), member);
}

}  // namespace

Field find_global(const Scene& scene, std::string_view name) {
  std::vector<Field> all;
  all.reserve(scene.globals.size() + engine_globals.size());
  for (const Scene::Global& global : scene.globals) all.push_back(global.field);
  for (const EngineGlobal& global : engine_globals)
    all.push_back({std::string(global.name), global.type, global.index});
  return field_named(all, name, "global");
}

Variant read_path(World& world, std::string_view path) {
  std::optional<TypedSlots> value;
  for (std::size_t begin = 0, end = 0; begin <= path.size(); begin = end + 1) {
    end = std::min(path.find('.', begin), path.size());
    const std::string_view name = path.substr(begin, end - begin);
    if (!value) {
      value = slots_at(world, world.globals.data(), find_global(*world.scene, name));
    } else if (const TypeInfo& info = world.program.types[value->type]; info.kind == TypeInfo::Kind::node) {
      value = node_member(world, value->slots[0].index(), name);
    } else {
      value = slots_at(world, value->slots.data(), field_named(info.fields, name, "field"));
    }
    require_fit(std::ranges::none_of(value->slots, [](Slot slot) { return slot.is(Tag::uninitialised); }),
                "it has no value yet");
  }
  return to_variant(world, value->slots.data(), value->type);
}

}  // namespace phame
