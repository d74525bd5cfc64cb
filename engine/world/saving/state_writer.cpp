#include "world/saving/state_writer.hpp"

#include <algorithm>
#include <tuple>

#include "world/nodes/properties.hpp"
#include "world/pictures/shown_frame.hpp"
#include "world/saving/whole_state.hpp"
#include "world/saving/world_parts.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

/// The mapping, its number, its class and its parent.
constexpr std::size_t least_values_in_node = 4;

bool same_slots(std::span<const Slot> a, const Slot* b) {
  return std::ranges::equal(a, std::span(b, a.size()), {}, &Slot::bits, &Slot::bits);
}

void add_unless_empty(JsonValue& object, std::string_view key, JsonValue value) {
  if (!value.items.empty()) stored::add(object, key, std::move(value));
}

}  // namespace

JsonValue write_state(World& world) { return StateWriter(world, StateWriter::Subject::game).write_game(); }
JsonValue write_replay(World& world) { return StateWriter(world, StateWriter::Subject::replay).write_replay(); }

StateWriter::StateWriter(World& world, Subject subject)
    : ValueWriter(world, *world.scene),
      world_(world),
      subject_(subject),
      keys_(world.program, subject == Subject::game ? world.scene : nullptr),
      mentioned_(world.nodes.end()) {
  list_coroutines();
}

JsonValue StateWriter::write_game() {
  JsonValue state = stored::object();
  write_node(world_.stage);
  Archive archive(state, *this);
  describe_world(world_, archive);
  stored::add(state, "saved", world_.lasting.saved());
  stored::add(state, "kept", world_.lasting.kept());
  stored::add(state, "vars", write_globals());
  stored::add(state, "binds", write_binds());
  stored::add(state, "coroutines", write_coroutines());
  stored::add(state, "nodes", write_nodes());
  return state;
}

JsonValue StateWriter::write_replay() {
  JsonValue replay = stored::object();
  Archive archive(replay, *this);
  archive.part("clocks", [this](Archive& part) { world_.clocks.describe(part); });
  archive.value("task", world_.globals[engine_global::replay], Type::task);
  stored::add(replay, "coroutines", write_coroutines());
  return replay;
}

JsonValue StateWriter::write_node(NodeId node) {
  const NodeStore::Record& record = world_.nodes.record(node);
  JsonValue serial = stored::number(static_cast<double>(record.serial));
  if (subject_ == Subject::replay) {
    JsonValue both = stored::list();
    both.items = {std::move(serial), stored::number(record.class_id)};
    return both;
  }
  if (node == world_.outsider) return {};
  if (!mentioned_[node]) nodes_.push_back(node);
  mentioned_[node] = true;
  return serial;
}

JsonValue StateWriter::write_name(Slot value, Type type) {
  return subject_ == Subject::replay ? stored::number(value.number) : ValueWriter::write_name(value, type);
}

JsonValue StateWriter::write_globals() {
  JsonValue vars = stored::object();
  for (const Scene::Global& global : world_.scene->globals) {
    const Field& field = global.field;
    if (!global.kept) stored::add(vars, field.name, write(&world_.globals[field.offset], field.type));
  }
  return vars;
}

JsonValue StateWriter::write_binds() {
  JsonValue binds = stored::list();
  for (const Binds::Active& bind : world_.binds.active()) {
    JsonValue& out = binds.items.emplace_back(stored::object());
    stored::add(out, "of", write_node(bind.self));
    stored::add(out, "place", stored::text(keys_.binds(world_.nodes.record(bind.self).class_id).key(bind.value)));
    if (bind.target != bind.self) stored::add(out, "target", write_node(bind.target));
    JsonValue taken = stored::list();
    double part = 0;
    for (std::uint32_t id = bind.chain; id != 0; id = world_.drivers[id].next_in_chain, ++part) {
      if (world_.drivers[id].node == 0) taken.items.push_back(stored::number(part));
    }
    add_unless_empty(out, "taken_over", std::move(taken));
  }
  return binds;
}

JsonValue StateWriter::write_nodes() {
  const NodeStore& nodes = world_.nodes;
  std::vector<JsonValue> written;
  // Writing one may mention more.
  while (written.size() < nodes_.size()) {
    check_stored_limit(written.size() * least_values_in_node, limits::stored_values);
    written.push_back(write_whole_node(nodes_[written.size()]));
  }
  std::vector<std::tuple<std::size_t, std::uint32_t, std::size_t>> order;
  for (const NodeId node : nodes_) {
    std::size_t depth = 0;
    for (NodeId above = nodes.parent(node); above != 0; above = nodes.parent(above)) ++depth;
    order.emplace_back(depth, nodes.position_in_parent(node), order.size());
  }
  std::ranges::sort(order);
  JsonValue list = stored::list();
  for (const auto& [depth, position, index] : order) list.items.push_back(std::move(written[index]));
  return list;
}

JsonValue StateWriter::write_whole_node(NodeId node) {
  const NodeStore& nodes = world_.nodes;
  const NodeId parent = nodes.parent(node);
  JsonValue out = stored::object();
  stored::add(out, "node", write_node(node));
  stored::add(out, "is", stored::text(keys_.classes().key(nodes.record(node).class_id)));
  if (parent != 0) stored::add(out, "in", write_node(parent));
  const bool left_by_itself = !nodes.on_stage(node) && (parent == 0 || nodes.on_stage(parent));
  if (nodes.record(node).detached || left_by_itself) stored::add(out, "removed", stored::flag(true));
  add_unless_empty(out, "properties", write_properties(node));
  add_unless_empty(out, "vars", write_vars(node));
  Archive archive(out, *this);
  describe_node(world_, node, archive);
  for (const NodeId filter : world_.effects.filters_owned_by(node)) write_node(filter);
  for (const NodeId child : nodes.children(node)) {
    if (child != 0) write_node(child);
  }
  return out;
}

JsonValue StateWriter::write_properties(NodeId node) {
  const PropertyValues& given = world_.class_of(node).properties;
  JsonValue properties = stored::object();
  for_each_property(world_.nodes.kind(node), [&](PlacedProperty property) {
    const Property& row = *property.row;
    const bool in_column = row.storage == Storage::column;
    if (row.storage == Storage::computed) return;
    std::array<Slot, 4> slots{};
    const std::span value = std::span(slots).first(builtin_width(row.type));
    for (std::uint32_t i = 0; i < value.size(); ++i) {
      value[i] = stored_slot(world_, node, in_column ? Bank::column : Bank::look, property.offset + i);
    }
    if (same_slots(value, (in_column ? given.columns.data() : given.look.data()) + property.offset)) return;
    stored::add(properties, row.name, write_property(node, row, value));
  });
  return properties;
}

JsonValue StateWriter::write_property(NodeId node, const Property& row, std::span<const Slot> value) {
  if (row.type == Type::frame && shows_frame(world_.nodes.kind(node))) {
    // Its name outlasts the packing of its atlas.
    const Assets& assets = world_.program.assets;
    const ShownFrame shown = shown_frame(world_.nodes.look(node), assets);
    if (shown.texture != 0 && value[0].bits() == Slot::whole(shown.index).bits()) {
      const TextureAsset& texture = assets.texture(shown.texture);
      const std::string& name = texture.frames()[shown.index].name;
      if (!name.empty() && texture.find_frame(name) == shown.index) return stored::text(name);
    }
  }
  if (std::ranges::none_of(value, [](Slot slot) { return slot.is(Tag::unset); })) return write(value.data(), row.type);
  JsonValue parts = stored::list();
  for (const Slot part : value) parts.items.push_back(part.is(Tag::unset) ? JsonValue{} : stored::number(part.number));
  return parts;
}

JsonValue StateWriter::write_vars(NodeId node) {
  const NodeClass& made = world_.class_of(node);
  JsonValue vars = stored::object();
  for (const std::vector<Field>* fields : {&made.vars, &made.ids}) {
    for (const Field& var : *fields) {
      const std::span value(world_.arena.at(world_.nodes.vars(node) + var.offset),
                            world_.program.types[var.type].width);
      if (!same_slots(value, &made.initial_vars[var.offset]))
        stored::add(vars, var.name, write(value.data(), var.type));
    }
  }
  return vars;
}

}  // namespace phame
