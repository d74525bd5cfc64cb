#include "world/saving/value_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/program/names_to_values.hpp"
#include "schema/buttons.hpp"
#include "world/saving/stored_geometry.hpp"
#include "world/saving/value_writer.hpp"
#include "world/world.hpp"

namespace phame {

ValueReader::ValueReader(World& world, const Scene& scene)
    : world_(world), scene_(scene), assets_(world.program, scene), first_pinned_(world.collector.pinned().size()) {}

ValueReader::~ValueReader() { world_.collector.pinned().resize(first_pinned_); }

Slot ValueReader::pinned(Slot slot) {
  if (slot.is_marker()) world_.collector.pinned().push_back(slot);
  return slot;
}

std::vector<Slot> ValueReader::read(const JsonValue& value, Type type, std::span<const Slot> initial) {
  std::vector<Slot> slots(initial.begin(), initial.end());
  slots.resize(world_.program.types[type].width);
  if (!slots.empty()) read_into(slots.data(), value, type, !initial.empty());
  return slots;
}

void ValueReader::read_into(Slot* out, const JsonValue& value, Type type, bool has_initial) {
  using Kind = TypeInfo::Kind;
  const TypeInfo& info = world_.program.types[type];
  switch (info.kind) {
    case Kind::builtin: read_builtin(out, value, type); break;
    case Kind::list:
    case Kind::map: *out = read_collection(value, type); break;
    case Kind::node: *out = read_node_of(value, info.class_id); break;
    case Kind::prefab: *out = value.kind == JsonValue::Kind::null ? Slot{} : read_name(value, type); break;
    default: read_fields(out, value, type, has_initial);
  }
}

void ValueReader::read_builtin(Slot* out, const JsonValue& value, Type type) {
  const bool is_text = value.kind == JsonValue::Kind::text;
  if (type == Type::number || (type == Type::frame && !is_text)) {
    out->number = stored::as_number(value);
  } else if (type == Type::boolean) {
    *out = Slot::of(stored::as_flag(value));
  } else if (is_textual(type) || type == Type::frame) {
    *out = pinned(world_.heap.make_text(stored::as_text(value)));
  } else if (type == Type::geometry && !is_text) {
    *out = pinned(read_geometry(world_, value));
  } else if (!enum_names(type).empty() || (type == Type::color && is_text)) {
    std::ranges::copy(read_word(value, type), out);
  } else if (is_numeric(type)) {
    require_fit(std::ssize(stored::as_list(value)) == builtin_width(type), "a vector has the wrong length");
    for (const JsonValue& part : value.items) (out++)->number = stored::as_number(part);
  } else if (value.kind == JsonValue::Kind::null) {
    *out = {};
  } else if (type == Type::task) {
    *out = read_task(value);
  } else if (type == Type::voice) {
    *out = read_node_of(value, 0);
    require_fit(world_.nodes.record(out->index()).class_id == world_.program.voice_class, "a node is not a voice");
  } else {
    require_fit(is_asset(type) || type == Type::input, "a value is not none");
    *out = read_name(value, type);
  }
}

void ValueReader::read_fields(Slot* out, const JsonValue& value, Type type, bool has_initial) {
  stored::as_object(value);
  for (const Field& field : world_.program.types[type].fields) {
    if (const JsonValue* given = stored::find(value, stored_name(field))) {
      read_into(out + field.offset, *given, field.type, has_initial);
    } else if (!has_initial) {
      give_default(out + field.offset, type, field);
    }
  }
}

const FieldDefault* ValueReader::find_default(Type record, const Field& field) const {
  const auto found = world_.program.field_defaults.find({record, field.offset});
  return found != world_.program.field_defaults.end() ? &found->second : nullptr;
}

void ValueReader::give_default(Slot* out, Type record, const Field& field) {
  const FieldDefault* given = find_default(record, field);
  if (given == nullptr) return;
  for (const Slot slot :
       given->initial.empty() ? world_.interpreter.call(given->function, world_.stage) : given->initial) {
    *out++ = pinned(slot);
  }
}

Slot ValueReader::read_collection(const JsonValue& value, Type type) {
  const Types& types = world_.program.types;
  const bool is_list = types.is(type, TypeInfo::Kind::list);
  const std::vector<JsonValue>& items = is_list ? stored::as_list(value) : stored::as_object(value);
  if (items.empty()) return {};
  const Type element = types[type].element;
  const std::uint32_t width = types[element].width;
  require_fit(width > 0, "a list is not empty");
  // Two bytes of a file can stand for a whole record of defaults.
  check_stored_limit(slots_ += items.size() * width, limits::list_length);

  Heap& heap = world_.heap;
  const Slot made = pinned(is_list ? heap.make_list(items.size() * width) : heap.make_map());
  for (const JsonValue& item : items) {
    const std::vector<Slot> slots = read(item, element);
    if (is_list) {
      heap.append(made, slots.data(), width);
    } else {
      std::ranges::copy(slots, heap.find_or_add(made, heap.make_text(item.key), width));
    }
  }
  return made;
}

Slot ValueReader::read_node_of(const JsonValue& value, ClassId class_id) {
  const NodeId node = value.kind == JsonValue::Kind::null ? 0 : read_node(value);
  require_fit(node == 0 || class_id == 0 || world_.program.derives(world_.nodes.record(node).class_id, class_id),
              "a node is of the wrong type");
  return node_slot(node);
}

std::vector<Slot> ValueReader::read_word(const JsonValue& value, Type type) const {
  NamedValue named = value_named(stored::as_text(value), type, scene_, world_.program);
  require_fit(!named.slots.empty(), named.problem);
  return std::move(named.slots);
}

NodeId ValueReader::read_node(const JsonValue& /*value*/) { throw Unfit("only a whole state can hold a node"); }
Slot ValueReader::read_task(const JsonValue& /*value*/) { throw Unfit("only a whole state can hold a task"); }

Slot ValueReader::read_name(const JsonValue& value, Type type) {
  if (is_asset(type)) return Slot::whole(assets_.number(type, stored::as_text(value)));
  if (type == Type::input && !find_button(stored::as_text(value))) {
    // It may be an action of another scene.
    const std::vector<std::string>& actions = world_.program.actions;
    const auto action = std::ranges::find(actions, value.text);
    if (action != actions.end()) return Slot::whole(button_count + (action - actions.begin()));
  }
  return read_word(value, type)[0];
}

}  // namespace phame
