#include "world/saving/value_writer.hpp"

#include <fmt/core.h>

#include "world/saving/stored_geometry.hpp"
#include "world/values/value_text.hpp"
#include "world/world.hpp"

namespace phame {

void check_stored_limit(std::uint64_t amount, const Limit& limit) {
  if (amount > limit.most) throw Unfit(limit_passed(limit));
}

ValueWriter::ValueWriter(const World& world, const Scene& scene) : world_(world), assets_(world.program, scene) {}

JsonValue ValueWriter::write(const Slot* value, Type type, std::uint32_t depth) {
  using Kind = TypeInfo::Kind;
  check_stored_limit(depth, limits::stored_depth);
  // A list that is shared is written wherever it is held, so a small heap can stand for a vast number of values.
  check_stored_limit(++values_, limits::stored_values);
  const TypeInfo& info = world_.program.types[type];
  const std::uint32_t width = world_.program.types[info.element].width;
  if (info.kind == Kind::builtin) return write_builtin(value, type, depth);
  if (info.kind == Kind::node) return value->flag() ? write_node(value->index()) : JsonValue{};
  if (info.kind == Kind::prefab) return value->flag() ? write_name(*value, type) : JsonValue{};

  JsonValue out = info.kind == Kind::list ? stored::list() : stored::object();
  if (info.kind == Kind::list) {
    const std::vector<Slot>& items = world_.heap.list(*value).items;
    for (std::size_t i = 0; i < items.size(); i += width)
      out.items.push_back(write(&items[i], info.element, depth + 1));
  } else if (info.kind == Kind::map) {
    const MapObject& map = world_.heap.map(*value);
    for (std::size_t i = 0; i < map.keys.size(); ++i) {
      if (map.keys[i].is(Tag::unset)) continue;
      stored::add(out, write_text(map.keys[i]).text, write(&map.items[i * width], info.element, depth + 1));
    }
  }
  for (const Field& field : info.fields) {
    stored::add(out, stored_name(field), write(value + field.offset, field.type, depth + 1));
  }
  return out;
}

JsonValue ValueWriter::write_builtin(const Slot* value, Type type, std::uint32_t depth) {
  if (type == Type::nothing) return {};
  if (type == Type::number || (type == Type::frame && !value->is_marker())) return stored::number(value->number);
  if (type == Type::boolean) return stored::flag(value->flag());
  if (is_textual(type) || type == Type::frame) return write_text(*value);
  if (is_numeric(type)) {
    JsonValue parts = stored::list();
    for (int i = 0; i < builtin_width(type); ++i) parts.items.push_back(write(value + i, Type::number, depth));
    return parts;
  }
  if (type == Type::geometry && !(value->number < shape_names.size())) {
    JsonValue geometry = write_geometry(world_, *value);
    for (const JsonValue& list : geometry.items) values_ += list.items.size();
    return geometry;
  }
  if (!enum_names(type).empty()) return stored::text(enum_names(type)[value->integer()]);
  if (type == Type::input) return write_name(*value, type);
  if (!value->flag()) return {};
  if (type == Type::task) return write_task(value->index());
  return value->is(Tag::node) ? write_node(value->index()) : write_name(*value, type);
}

JsonValue ValueWriter::write_text(Slot text) {
  check_stored_limit(bytes_ += world_.heap.text(text).size(), limits::stored_bytes);
  return stored::text(world_.heap.text(text));
}

JsonValue ValueWriter::write_node(NodeId /*node*/) { return {}; }
JsonValue ValueWriter::write_task(std::uint32_t /*task*/) { return {}; }

JsonValue ValueWriter::write_name(Slot value, Type type) {
  if (is_asset(type)) return stored::text(assets_.key(type, value.integer()));
  std::string name;
  append_value(name, world_, &value, type);
  return stored::text(name);
}

}  // namespace phame
