#include "world/saving/state_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "world/nodes/properties.hpp"
#include "world/pictures/frames.hpp"
#include "world/saving/whole_state.hpp"
#include "world/saving/world_parts.hpp"
#include "world/world.hpp"

namespace phame {
namespace {

bool awaits_value(Slot slot) { return slot.is(Tag::uninitialised); }

/// What a state leaves out is a constant of the scene.
void require_constant(std::span<const Slot> initial, std::string_view name) {
  if (initial.empty() || std::ranges::any_of(initial, awaits_value)) throw Unfit(fmt::format("'{}' is missing", name));
}

const JsonValue* find_within(const JsonValue& object, std::string_view part, std::string_view key) {
  const JsonValue* inner = stored::find(object, part);
  return inner != nullptr ? stored::find(*inner, key) : nullptr;
}

}  // namespace

void read_state(World& world, const JsonValue& state, const JsonValue& saved) {
  StateReader(world, StateReader::Subject::game).read_game(state, saved);
}

void read_replay(World& world, const JsonValue& replay) {
  StateReader(world, StateReader::Subject::replay).read_replay(replay);
}

StateReader::StateReader(World& world, Subject subject)
    : ValueReader(world, *world.scene),
      world_(world),
      subject_(subject),
      keys_(world.program, subject == Subject::game ? world.scene : nullptr) {}

void StateReader::read_game(const JsonValue& state, const JsonValue& saved) {
  NodeStore& nodes = world_.nodes;
  world_.construction.dress_stage(*world_.scene);
  std::vector<std::pair<NodeId, const JsonValue*>> made;
  for (const JsonValue& source : stored::list_in(state, "nodes")) made.emplace_back(make_node(source), &source);
  require_fit(nodes_.contains(nodes.record(world_.stage).serial), "the stage is missing");
  std::ranges::sort(made, {}, [&nodes](const auto& one) { return nodes.record(one.first).serial; });
  for (const auto& [node, source] : made) {
    if (node != world_.stage) world_.construction.enlist(node);
  }
  // An owner's clock is its coroutines'.
  for (const auto& [node, source] : made) read_properties(node, *source);
  make_coroutines(stored::member(state, "coroutines"));
  for (const auto& [node, source] : made) read_vars(node, *source);
  read_globals(state, saved);
  for (const auto& [node, source] : made) {
    Archive archive(*source, *this);
    describe_node(world_, node, archive);
  }
  world_.cameras.check_views();
  Archive archive(state, *this);
  describe_world(world_, archive);
  require_fit(nodes.next_serial() > nodes.record(made.back().first).serial, "a node is newer than the newest");
  for (const JsonValue& bind : stored::list_in(state, "binds")) read_bind(bind);
  written_clocks_ = world_.clocks;
  resume_coroutines();
}

void StateReader::read_replay(const JsonValue& replay) {
  for (NodeId node = 1; node < world_.nodes.end(); ++node) nodes_[world_.nodes.record(node).serial] = node;
  Archive archive(replay, *this);
  archive.part("clocks", [this](Archive& part) { written_clocks_.describe(part); });
  make_coroutines(stored::member(replay, "coroutines"));
  archive.value("task", world_.globals[engine_global::replay], Type::task);
  resume_coroutines();
}

NodeId StateReader::read_node(const JsonValue& value) {
  if (subject_ == Subject::game) {
    const auto found = nodes_.find(stored::as_whole(value));
    require_fit(found != nodes_.end(), "a node is missing");
    return found->second;
  }
  const std::uint64_t serial = stored::as_whole(value.items[0]);
  const auto class_id = static_cast<ClassId>(value.items[1].number);
  const auto found = nodes_.find(serial);
  const NodeId node = found != nodes_.end() ? found->second : 0;
  if (node == world_.stage || (node != 0 && world_.nodes.record(node).class_id == class_id)) return node;
  NodeId& stand_in = stand_ins_[serial];
  if (stand_in == 0) stand_in = make_stand_in(class_id);
  return stand_in;
}

Slot StateReader::read_name(const JsonValue& value, Type type) {
  if (type == Type::texture &&
      value.kind == (subject_ == Subject::game ? JsonValue::Kind::number : JsonValue::Kind::array)) {
    const NodeId node = read_node(value);
    require_fit(world_.nodes.kind(node) == NodeKind::render_texture, "a node is not a texture");
    return node_slot(node);
  }
  return subject_ == Subject::replay ? Slot{value.number} : ValueReader::read_name(value, type);
}

NodeId StateReader::read_some_node(const JsonValue& value, Type type) {
  const NodeId node = read(value, type)[0].index();
  require_fit(node != 0, "a node is none");
  return node;
}

void StateReader::read_to(std::uint32_t offset, const JsonValue& value, Type type) {
  const std::vector<Slot> slots = read(value, type);
  std::ranges::copy(slots, world_.arena.at(offset));
}

NodeId StateReader::make_node(const JsonValue& source) {
  NodeStore& nodes = world_.nodes;
  const std::uint64_t serial = stored::as_whole(stored::member(source, "node"));
  const ClassId class_id = keys_.classes().thing(stored::member(source, "is"));
  const bool is_stage = class_id == world_.scene->stage;
  require_fit(!nodes_.contains(serial) && (is_stage ? serial == nodes.record(world_.stage).serial
                                                    : serial > nodes.record(world_.outsider).serial),
              "two nodes have one number");
  if (is_stage) return nodes_[serial] = world_.stage;

  const NodeId parent = class_id == world_.program.voice_class ? 0 : read_some_node(stored::member(source, "in"));
  const NodeKind kind = world_.program.classes[class_id].kind;
  require_fit(is_filter(kind) ? !world_.class_of(parent).filters.empty() : is_3d(kind) == holds_3d(nodes.kind(parent)),
              "a node is misplaced");
  // Filters, and removed nodes whose parent has since been moved, may lie deeper than the tree says.
  std::uint64_t depth = 0;
  for (NodeId above = parent; above != 0; above = nodes.parent(above)) check_limit(++depth / 2, limits::tree_depth);
  const NodeId node = world_.construction.create_bare(class_id, parent);
  nodes.record(node).serial = serial;
  if (const JsonValue* removed = stored::find(source, "removed"); removed != nullptr && stored::as_flag(*removed)) {
    nodes.detach(node);
    nodes.leave_stage(node);
  }
  return nodes_[serial] = node;
}

NodeId StateReader::make_stand_in(ClassId class_id) {
  NodeStore& nodes = world_.nodes;
  const NodeClass& made = world_.program.classes[class_id];
  const NodeId node = world_.construction.create_bare(class_id, world_.stage);
  // The game's own nodes are numbered as they would be without a replay.
  --nodes.next_serial();
  nodes.record(node).serial = (std::uint64_t{1} << 52U) + node;
  nodes.detach(node);
  nodes.leave_stage(node);
  world_.construction.enlist(node);
  const PropertyValues& usual = default_properties(made.kind);
  for (int i = 0; i < (is_3d(made.kind) ? column_count : column_count_2d); ++i) {
    if (awaits_value(made.properties.columns[i])) nodes.column(static_cast<Column>(i))[node] = usual.columns[i];
  }
  for (std::size_t i = 0; i < usual.look.size(); ++i) {
    if (awaits_value(nodes.look(node)[i])) nodes.writable_look(node)[i] = usual.look[i];
  }
  std::ranges::replace_if(std::span(world_.arena.at(nodes.vars(node)), made.initial_vars.size()), awaits_value, Slot{});
  const JsonValue nothing = stored::object();
  Archive archive(nothing, *this);
  describe_node(world_, node, archive);
  return node;
}

void StateReader::read_properties(NodeId node, const JsonValue& source) {
  NodeStore& nodes = world_.nodes;
  const NodeKind kind = nodes.kind(node);
  std::vector<Slot> look(nodes.look(node), nodes.look(node) + look_size(kind));
  for_each_property(kind, [&](PlacedProperty property) {
    const Property& row = *property.row;
    if (row.storage == Storage::computed) return;
    const bool in_column = row.storage == Storage::column;
    const JsonValue* given = find_within(source, "properties", row.name);
    if (given == nullptr) {
      const Slot* initial = in_column ? world_.class_of(node).properties.columns.data() : look.data();
      return require_constant(std::span(initial + property.offset, builtin_width(row.type)), row.name);
    }
    auto offset = static_cast<std::uint32_t>(property.offset);
    for (const Slot slot : read_property(*given, row)) {
      if (in_column) {
        nodes.column(static_cast<Column>(offset))[node] = slot;
        nodes.note_writing(node, static_cast<Column>(offset++));
      } else {
        if (!slot.is(Tag::unset)) check_value(world_, node, Bank::look, offset, slot);
        look[offset++] = slot;
      }
    }
  });
  resolve_frame(world_, kind, look.data());
  if (!std::ranges::equal(look, std::span(nodes.look(node), look.size()), {}, &Slot::bits, &Slot::bits)) {
    std::ranges::copy(look, nodes.writable_look(node));
  }
  nodes.set_clock(node, look[look_offset("clock")].flag() ? ClockKind::real : ClockKind::game);
}

std::vector<Slot> StateReader::read_property(const JsonValue& value, const Property& row) {
  // Only a size may be half given.
  if (row.storage != Storage::optional || row.parts[0].empty()) return read(value, row.type);
  require_fit(std::ssize(stored::as_list(value)) == builtin_width(row.type), "a size has the wrong length");
  std::vector<Slot> slots;
  slots.reserve(value.items.size());
  for (const JsonValue& part : value.items) {
    slots.push_back(part.kind == JsonValue::Kind::null ? Slot::marker(Tag::unset) : Slot{stored::as_number(part)});
  }
  return slots;
}

void StateReader::read_vars(NodeId node, const JsonValue& source) {
  const NodeClass& made = world_.class_of(node);
  for (const std::vector<Field>* fields : {&made.vars, &made.ids}) {
    for (const Field& var : *fields) {
      if (const JsonValue* given = find_within(source, "vars", var.name)) {
        read_to(world_.nodes.vars(node) + var.offset, *given, var.type);
      } else {
        require_constant({&made.initial_vars[var.offset], world_.program.types[var.type].width}, var.name);
      }
    }
  }
}

void StateReader::read_globals(const JsonValue& state, const JsonValue& saved) {
  const Scene& scene = *world_.scene;
  world_.lasting.resume(stored::member(state, "kept"), stored::member(state, "saved"), saved);
  for (const Scene::Global& global : scene.globals) {
    const Field& field = global.field;
    if (global.kept && world_.lasting.has_value(global)) continue;
    const JsonValue* given = global.kept ? nullptr : find_within(state, "vars", field.name);
    if (given == nullptr) require_constant(global.initial, field.name);
    std::ranges::copy(given != nullptr ? read(*given, field.type) : global.initial, &world_.globals[field.offset]);
    if (global.kept) world_.lasting.adopt(scene, global);
  }
}

void StateReader::read_bind(const JsonValue& source) {
  const NodeId self = read_some_node(stored::member(source, "of"));
  const FunctionId value = keys_.binds(world_.nodes.record(self).class_id).thing(stored::member(source, "place"));
  const Bind bind = bind_with_value(world_.class_of(self), value);
  NodeId target = bind.place.bank == Bank::global ? world_.stage : self;
  if (bind.target != 0) {
    const JsonValue* other = stored::find(source, "target");
    target = read_some_node(other != nullptr ? *other : stored::member(source, "of"), bind.target_type);
  }
  std::vector<bool> taken_over(bind.place.width);
  for (const JsonValue& part : stored::list_in(source, "taken_over")) {
    taken_over[stored::as_whole(part, taken_over.size() - 1)] = true;
  }
  world_.binds.resume(self, target, bind, taken_over);
}

}  // namespace phame
