#include "world/nodes/properties.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "assets/animation.hpp"
#include "base/utf8.hpp"
#include "compile/program/misplaced.hpp"
#include "world/particles/particle_properties.hpp"
#include "world/pictures/frames.hpp"
#include "world/pictures/shown_frame.hpp"
#include "world/values/value_text.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

void put(Vec2 value, Slot* out) {
  out[0].number = value.x;
  out[1].number = value.y;
}

void put(const Box& box, Slot* out) {
  put(box.min, out);
  put(box.size(), out + 2);
}

void derive_size(World& world, NodeId node, Slot* out) {
  if (!is_3d(world.nodes.kind(node))) return put(world.space.size(node), out);
  const Vec3 size = world.space3d.size(world.nodes.look(node));
  for (int axis = 0; axis < 3; ++axis) out[axis].number = size[axis];
}

void derive_children(World& world, NodeId node, Slot* out) {
  *out = world.heap.make_list(world.nodes.child_count(node));
  for (const NodeId child : world.nodes.children(node, 1)) {
    if (child != 0) world.heap.list(*out).items.push_back(node_slot(child));
  }
}

struct Derivation {
  std::string_view name;
  void (*derive)(World&, NodeId, Slot*);
};

constexpr auto derivations = std::to_array<Derivation>({
    {"size", derive_size},
    {"anchor",
     [](World& world, NodeId node, Slot* out) {
       const NodeId parent = world.nodes.parent(node);
       put(parent != 0 ? read_vec2(world.nodes.look(parent) + look_offset("origin")) : Vec2{0, 0}, out);
     }},
    {"segments", [](World& world, NodeId node, Slot* out) { out->number = Space3d::segments(world.nodes.look(node)); }},
    {"camera", [](World& world, NodeId node, Slot* out) { *out = node_slot(world.space3d.camera(node)); }},
    {"antialias", [](World& world, NodeId /*node*/, Slot* out) { *out = Slot::of(!world.scene->window.pixel_art); }},
    {"hitbox", [](World& world, NodeId node, Slot* out) { put(world.space.hitbox(node), out); }},
    {"parent", [](World& world, NodeId node,
                  Slot* out) { *out = node_slot(world.nodes.record(node).detached ? 0 : world.nodes.parent(node)); }},
    {"children", derive_children},
    {"color_to",
     [](World& world, NodeId node, Slot* out) { std::copy_n(world.nodes.look(node) + look_offset("color"), 4, out); }},
    {"frame", [](World& world, NodeId node, Slot* out) { *out = read_frame(world, node); }},
    {"fps", [](World& /*world*/, NodeId /*node*/, Slot* out) { out->number = default_animation_fps; }},
    {"start_size", derive_start_size},
    {"end_size", derive_end_size},
    {"end_color", derive_end_color},
    {"end_alpha", derive_end_alpha},
    {"alive", derive_alive},
    {"tile_size", [](World& world, NodeId node, Slot* out) { put(world.tilemaps.of(node).layout().tile_size, out); }},
    {"cells", [](World& world, NodeId node, Slot* out) { put(Vec2(world.tilemaps.of(node).layout().cells), out); }},
    {"max_scroll", [](World& world, NodeId node, Slot* out) { out->number = max_scroll(world.space, node); }},
    {"hovered", [](World& world, NodeId node, Slot* out) { *out = Slot::of(world.ui.is_hovered(node)); }},
    {"pressed", [](World& world, NodeId node, Slot* out) { *out = Slot::of(world.ui.is_pressed(node)); }},
    {"selected", [](World& world, NodeId node, Slot* out) { *out = world.heap.make_text(world.ui.selected(node)); }},
    {"look_at", [](World& world, NodeId node, Slot* out) { put(world.cameras.look_at(node), out); }},
    {"view", [](World& world, NodeId node, Slot* out) { put(world.cameras.view(node), out); }},
    {"pointer",
     [](World& world, NodeId node, Slot* out) { put(world.cameras.to_world(node, world.input.pointer()), out); }},
});

std::vector<DerivedProperty> derived_properties(NodeKind kind) {
  std::vector<DerivedProperty> all;
  for_each_property(kind, [&all](PlacedProperty property) {
    const auto* found = std::ranges::find(derivations, property.row->name, &Derivation::name);
    all.push_back({static_cast<std::uint32_t>(property.offset),
                   static_cast<std::uint32_t>(builtin_width(property.row->type)),
                   property.row->storage == Storage::optional, property.row->storage != Storage::computed,
                   found != derivations.end() ? found->derive : nullptr});
  });
  return all;
}

PlacedProperty property_holding(NodeKind kind, Bank bank, std::uint32_t offset) {
  PlacedProperty found;
  for_each_property(kind, [&](PlacedProperty property) {
    const Storage storage = property.row->storage;
    if (storage == Storage::computed || (storage == Storage::column) != (bank == Bank::column)) return;
    if (property.offset <= static_cast<int>(offset)) found = property;
  });
  return found;
}

/// Giving part of a property gives the rest the values that it had. Only a size may be half given.
void give_whole(World& world, NodeId node, std::uint32_t offset) {
  const PlacedProperty placed = property_holding(world.nodes.kind(node), Bank::look, offset);
  if (!placed.row->parts[0].empty()) return;
  std::array<Slot, 4> value{};
  const DerivedProperty& property = derived_property(world.nodes.kind(node), placed.index);
  read_property(world, node, property, value.data());
  std::copy_n(value.begin(), property.width, world.nodes.writable_look(node) + property.offset);
}

Slot& slot_at(World& world, Address address) {
  if (address.array() == Address::global_array) return world.globals[address.index()];
  if (address.array() == Address::memory_array) return *world.arena.at(address.index());
  return world.nodes.column(static_cast<Column>(address.array() - 1))[address.index()];
}

Address store(World& world, NodeId node, Bank bank, std::uint32_t offset, Slot value, bool assigned) {
  check_value(world, node, bank, offset, value);
  if (bank == Bank::look && offset >= texture_at && shows_frame(world.nodes.kind(node))) {
    value = prepare_picture(world, node, offset, value);
  } else if (bank == Bank::look && world.nodes.kind(node) == NodeKind::tilemap) {
    world.map_children.note_store(node, offset, value, assigned);
    if (offset == map_at || offset == rows_at) world.bodies.note_tiles_changed(node);
  }
  const Address address = address_to_drive(world, node, bank, offset);
  const Slot before = std::exchange(slot_at(world, address), value);
  if (bank == Bank::look && offset == look_offset(NodeKind::camera, "shows") &&
      world.nodes.kind(node) == NodeKind::camera && before.bits() != value.bits()) {
    world.cameras.check_views();
  }
  if (bank == Bank::look && world.nodes.kind(node) == NodeKind::model) world.models.note_written(node, offset);
  if (bank == Bank::column || bank == Bank::look) {
    world.nodes.note_change(node, watch::properties);
    world.platforms.note_store(node, bank, offset);
    if (world.ui.is_used() && before.bits() != value.bits()) world.ui.note_store(node, bank, offset, before);
  }
  return address;
}

}  // namespace

const DerivedProperty& derived_property(NodeKind kind, std::uint32_t index) {
  static const auto all = [] {
    std::array<std::vector<DerivedProperty>, node_types.size()> made;
    for (std::size_t i = 0; i < made.size(); ++i) made[i] = derived_properties(static_cast<NodeKind>(i));
    return made;
  }();
  return all[static_cast<std::size_t>(kind)][index];
}

void read_property(World& world, NodeId node, const DerivedProperty& property, Slot* out) {
  const Slot* given = world.nodes.look(node) + property.offset;
  if (property.optional && std::none_of(given, given + property.width, [](Slot slot) { return slot.is(Tag::unset); })) {
    std::copy_n(given, property.width, out);
  } else {
    property.derive(world, node, out);
  }
}

Slot stored_slot(const World& world, NodeId node, Bank bank, std::uint32_t offset) {
  switch (bank) {
    case Bank::column: return world.nodes.column(static_cast<Column>(offset))[node];
    case Bank::look: return world.nodes.look(node)[offset];
    case Bank::var: return *world.arena.at(world.nodes.vars(node) + offset);
    default: return world.globals[offset];
  }
}

void check_time_scale(double value) {
  if (value >= 0 && std::isfinite(value)) return;
  throw RunError(value < 0 ? ErrorKind::bad_operand : ErrorKind::not_finite,
                 fmt::format("time_scale cannot be {}: it is a finite number from 0", number_text(value)));
}

void check_value_fully(const World& world, NodeId node, Bank bank, std::uint32_t offset, Slot value) {
  if (bank == Bank::global && offset == engine_global::time_scale) check_time_scale(value.number);
  if (bank == Bank::global || bank == Bank::var || std::isfinite(value.number)) return;
  if (value.is(Tag::text) || value.is(Tag::constant_text)) {
    const NodeKind kind = world.nodes.kind(node);
    if (kind == NodeKind::text_field && offset == look_offset(NodeKind::text_field, "value"))
      check_limit(character_count(world.heap.text(value)), limits::field_characters);
    const bool shown = (kind == NodeKind::text || is_widget(kind)) && offset == look_offset(NodeKind::text, "text");
    if (shown) check_limit(world.heap.text(value).size(), limits::shown_bytes);
    return;
  }
  const PlacedProperty property = property_holding(world.nodes.kind(node), bank, offset);
  if (property.row->type == Type::node && value.is(Tag::node) && is_3d(world.nodes.kind(value.index()))) {
    throw RunError(ErrorKind::bad_operand, needs_2d_text(property.row->name, world.class_of(value.index()).name),
                   needs_2d_fix);
  }
  if (!is_numeric(property.row->type)) return;
  const std::string_view part = property.row->parts[0].empty() ? "" : property.row->parts[offset - property.offset];
  throw RunError(ErrorKind::not_finite,
                 fmt::format("'{}' cannot be set to {}", part.empty() ? property.row->name : part,
                             std::isnan(value.number) ? "NaN" : "infinity"),
                 "look for a division by zero, or the root of a negative number");
}

Address address_to_drive(World& world, NodeId node, Bank bank, std::uint32_t offset) {
  NodeStore& nodes = world.nodes;
  switch (bank) {
    case Bank::column: nodes.note_writing(node, static_cast<Column>(offset)); return Address::column(offset, node);
    case Bank::look:
      if (nodes.writable_look(node)[offset].is(Tag::unset)) give_whole(world, node, offset);
      return Address::memory(nodes.look_id(node) + offset);
    case Bank::var: return Address::memory(nodes.vars(node) + offset);
    default: return Address::global(offset);
  }
}

void store_slot(World& world, NodeId node, Bank bank, std::uint32_t offset, Slot value) {
  store(world, node, bank, offset, value, false);
}

void write_slot(World& world, NodeId node, Bank bank, std::uint32_t offset, Slot value) {
  world.drivers.take_over(world.nodes, node, store(world, node, bank, offset, value, true));
}

}  // namespace phame
