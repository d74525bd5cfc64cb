#include "compile/program/types.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace phame {
namespace {

using Kind = TypeInfo::Kind;

std::string key_of(Type type) { return std::to_string(static_cast<std::uint32_t>(type)); }

}  // namespace

const Field* TypeInfo::field(std::string_view wanted) const {
  const auto found = std::ranges::find(fields, wanted, &Field::name);
  return found == fields.end() ? nullptr : &*found;
}

Types::Types() {
  for (const char* name :
       {"unknown",   "nothing", "number",    "bool",         "text",      "vec2",       "vec3",    "rect",
        "color",     "none",    "task",      "voice",        "texture",   "font",       "sound",   "model_asset",
        "tiled_map", "frame",   "animation", "rows",         "input",     "blend",      "align",   "clock",
        "space",     "ease",    "row_align", "column_align", "body_kind", "body_shape", "geometry"}) {
    add({.name = name, .width = static_cast<std::uint32_t>(builtin_width(static_cast<Type>(all_.size())))});
  }
  add_node("node", any_node_class);
  list_of(Type::node);
  set_fields(add_record("sides"),
             {{"left", Type::boolean}, {"right", Type::boolean}, {"top", Type::boolean}, {"bottom", Type::boolean}});
}

std::string Types::name(Type type) const {
  const TypeInfo& info = (*this)[type];
  switch (info.kind) {
    case Kind::list: return info.element == Type::nothing ? "an empty list" : "list of " + name(info.element);
    case Kind::map: return "map of " + name(info.element);
    case Kind::prefab: return "prefab of " + name(info.element);
    case Kind::event: return "event " + info.name;
    default: break;
  }
  if (!info.name.empty()) return info.name;
  std::string text;
  for (const Field& field : info.fields) {
    text += fmt::format("{}{} as {}", text.empty() ? "" : ", ", field.name, name(field.type));
  }
  return "{" + text + "}";
}

Type Types::list_of(Type element) { return collection_of("list ", Kind::list, element); }

Type Types::map_of(Type element) { return collection_of("map ", Kind::map, element); }

Type Types::collection_of(const std::string& word, Kind kind, Type element) {
  const TypeInfo& held = (*this)[element];
  return intern(word + key_of(element),
                {.kind = kind, .element = element, .parts = 1 + (held.name.empty() ? held.parts : 1)});
}

Type Types::prefab_of(Type node_type) {
  return intern("prefab " + key_of(node_type),
                {.kind = Kind::prefab, .element = node_type, .class_id = (*this)[node_type].class_id});
}

Type Types::add_node(std::string name, ClassId class_id) {
  return add({.kind = Kind::node, .name = std::move(name), .class_id = class_id});
}

Type Types::add_record(std::string name) { return add({.kind = Kind::record, .name = std::move(name)}); }

void Types::set_fields(Type record, std::vector<Field> fields) {
  std::uint32_t width = 0;
  std::uint64_t parts = 1;
  for (Field& field : fields) {
    field.offset = width;
    width += (*this)[field.type].width;
    parts += (*this)[field.type].parts;
  }
  TypeInfo& info = all_[static_cast<std::size_t>(record)];
  // A record without fields still takes a slot, so that a list can count them.
  info.width = std::max(width, 1U);
  info.parts = parts;
  info.fields = std::move(fields);
}

Type Types::with_fields(Kind kind, const std::string& name, std::vector<Field> fields) {
  std::string key = "fields " + name;
  for (const Field& field : fields) key += fmt::format(",{}:{}", field.name, key_of(field.type));
  const Type type = intern(key, {.kind = kind, .name = name});
  if ((*this)[type].fields.empty()) set_fields(type, std::move(fields));
  return type;
}

Type Types::add(TypeInfo info) {
  all_.push_back(std::move(info));
  return static_cast<Type>(all_.size() - 1);
}

Type Types::intern(const std::string& key, TypeInfo info) {
  const auto found = interned_.find(key);
  return found != interned_.end() ? found->second : interned_[key] = add(std::move(info));
}

}  // namespace phame
