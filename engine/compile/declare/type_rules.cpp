#include "compile/declare/type_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "compile/program/names_to_values.hpp"

namespace phame {
namespace {

using Kind = TypeInfo::Kind;

std::optional<Type> find_type(Unit& unit, const SceneSymbols& scene, const std::string& word,
                              std::vector<std::string>& known) {
  if (const auto found = scene.prefabs.find(word); found != scene.prefabs.end()) return found->second->type;
  if (const auto found = scene.records.find(word); found != scene.records.end()) return found->second->type;
  if (word == unit.name(Type::sides)) return Type::sides;
  for (auto type = Type::number; type <= Type::node; type = static_cast<Type>(static_cast<int>(type) + 1)) {
    if (type == Type::none) continue;
    known.push_back(unit.name(type));
    if (known.back() == word) return type;
  }
  for (const NodeType& node : node_types) {
    const Type type = unit.builtin_class(node.name)->type;
    known.push_back(unit.name(type));
    if (known.back() == word) return type;
  }
  return std::nullopt;
}

Type named_type(Unit& unit, const SceneSymbols& scene, const std::string& word, SourceLocation at) {
  std::vector<std::string> known;
  if (const auto type = find_type(unit, scene, word, known)) return *type;
  for (const auto& names : {keys_of(scene.prefabs), keys_of(scene.records)}) {
    known.insert(known.end(), names.begin(), names.end());
  }
  std::string fix = did_you_mean(word, known);
  if (word == "list" || word == "map" || word == "prefab") fix = fmt::format("say what it holds: '{} of …'", word);
  if (word == "int" || word == "float" || word == "double") fix = "did you mean 'number'?";
  if (word == "string" || word == "str") fix = "did you mean 'text'?";
  if (word == "boolean") fix = "did you mean 'bool'?";
  unit.fail(ErrorKind::unknown_type, at, fmt::format("there is no type '{}'", word), fix);
}

Type wrapped(Unit& unit, const std::string& word, Type inner, SourceLocation at) {
  if (word == "prefab") inner = as_node_type(unit, inner);
  if (word == "list") return unit.program.types.list_of(inner);
  if (word == "map") return unit.program.types.map_of(inner);
  if (word != "prefab") {
    unit.fail(ErrorKind::unknown_type, at, fmt::format("there is no type '{} of'", word), "use list, map or prefab");
  }
  if (!unit.is(inner, Kind::node)) {
    unit.fail(ErrorKind::unknown_type, at, fmt::format("a prefab makes nodes, and {} is no node", unit.name(inner)));
  }
  return unit.program.types.prefab_of(inner);
}

bool same_names(const TypeInfo& a, const TypeInfo& b) {
  return std::ranges::equal(a.fields, b.fields, {}, &Field::name, &Field::name);
}

Type common_base(Unit& unit, Type a, Type b) {
  const ClassSymbol* base = &unit.class_of(a);
  while (!unit.program.derives(unit.class_of(b).id, base->id)) base = base->base;
  return base->type;
}

/// Visits the type and each type within it, once. Not by recursion: records may hold lists of one another without end.
template <typename Visit>
void walk(Unit& unit, Type whole, const Visit& visit) {
  std::set<Type> seen;
  for (std::vector<Type> pending{whole}; !pending.empty();) {
    const Type type = pending.back();
    pending.pop_back();
    const TypeInfo& info = unit.info(type);
    unit.cost.add(20 * (1 + info.fields.size()), {});
    visit(type, info);
    if (info.is_collection()) pending.push_back(info.element);
    if (!info.has_fields() || !seen.insert(type).second) continue;
    for (const Field& field : info.fields | std::views::reverse) pending.push_back(field.type);
  }
}

}  // namespace

Type resolve_type(Unit& unit, const SceneSymbols& scene, const TypeSyntax& syntax) {
  Type type = Type::error;
  const bool known = attempt([&] {
    type = named_type(unit, scene, syntax.words.back(), syntax.at);
    for (std::size_t i = syntax.words.size() - 1; i-- > 0;) type = wrapped(unit, syntax.words[i], type, syntax.at);
  });
  return known ? type : Type::error;
}

Type as_node_type(Unit& unit, Type type) { return type == Type::text ? unit.builtin_class("text")->type : type; }

bool fits(Unit& unit, Type from, Type to) {
  if (from == to || from == Type::error || to == Type::error) return true;
  if (from == Type::none) {
    return unit.is(to, Kind::node) || unit.is(to, Kind::prefab) || is_handle(to) || is_asset(to);
  }
  if (to == Type::frame) return from == Type::number;
  if (from == Type::animation || from == Type::rows) return to == Type::text;
  if (to == Type::texture) return unit.is(from, Kind::node) && unit.class_of(from).kind == NodeKind::render_texture;
  const TypeInfo& source = unit.program.types[from];
  if (!unit.is(to, source.kind)) return false;
  const TypeInfo& target = unit.program.types[to];
  switch (source.kind) {
    case Kind::node:
    case Kind::prefab: return unit.program.derives(source.class_id, target.class_id);
    case Kind::list:
    case Kind::map: return source.element == Type::nothing || fits(unit, source.element, target.element);
    case Kind::record:
      return source.name.empty() && same_names(source, unit.info(to)) &&
             std::ranges::equal(source.fields, target.fields,
                                [&unit](const Field& a, const Field& b) { return fits(unit, a.type, b.type); });
    default: return false;
  }
}

std::optional<Type> unify(Unit& unit, Type a, Type b) {
  if (a == Type::error || b == Type::error) return Type::error;
  if (fits(unit, a, b)) return b;
  if (fits(unit, b, a)) return a;
  Types& types = unit.program.types;
  const TypeInfo& first = types[a];
  const TypeInfo& second = types[b];
  if (first.kind != second.kind) return std::nullopt;
  if (first.kind == Kind::node) return common_base(unit, a, b);
  if (first.kind == Kind::prefab) return types.prefab_of(common_base(unit, first.element, second.element));
  if (first.is_collection()) {
    const auto element = unify(unit, first.element, second.element);
    if (!element) return std::nullopt;
    return first.kind == Kind::list ? types.list_of(*element) : types.map_of(*element);
  }
  if (first.kind != Kind::record || !first.name.empty() || !second.name.empty() || !same_names(first, second)) {
    return std::nullopt;
  }
  std::vector<Field> fields = first.fields;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const auto type = unify(unit, fields[i].type, second.fields[i].type);
    if (!type) return std::nullopt;
    fields[i].type = *type;
  }
  return types.with_fields(Kind::record, {}, std::move(fields));
}

bool is_complete(Unit& unit, Type type) {
  const TypeInfo& info = unit.program.types[type];
  if (type == Type::none || type == Type::nothing) return false;
  if (info.is_collection()) return is_complete(unit, info.element);
  return !info.name.empty() ||
         std::ranges::all_of(info.fields, [&unit](const Field& field) { return is_complete(unit, field.type); });
}

std::string_view completed_example(Unit& unit, Type type) {
  if (unit.is(type, Kind::map)) return "map of number";
  return unit.is(type, Kind::list) ? "list of number" : "node";
}

std::vector<Field> fields_of(Unit& unit, Type type) {
  constexpr Type number = Type::number;
  switch (type) {
    case Type::vec2: return {{"x", number, 0}, {"y", number, 1}};
    case Type::vec3: return {{"x", number, 0}, {"y", number, 1}, {"z", number, 2}};
    case Type::color: return {{"r", number, 0}, {"g", number, 1}, {"b", number, 2}, {"a", number, 3}};
    case Type::rect:
      return {{"x", number, 0},
              {"y", number, 1},
              {"width", number, 2},
              {"height", number, 3},
              {"position", Type::vec2, 0},
              {"size", Type::vec2, 2}};
    default: return unit.info(type).fields;
  }
}

bool holds_collection(Unit& unit, Type type) {
  const TypeInfo& info = unit.info(type);
  return info.is_collection() ||
         std::ranges::any_of(info.fields, [&unit](const Field& field) { return holds_collection(unit, field.type); });
}

bool holds_reference(Unit& unit, Type type) {
  bool found = false;
  walk(unit, type,
       [&found](Type inner, const TypeInfo& info) { found = found || info.kind == Kind::node || is_handle(inner); });
  return found;
}

std::string shape_of(Unit& unit, Type type) {
  std::string shape;
  walk(unit, type, [&](Type inner, const TypeInfo& info) {
    shape += unit.name(inner);
    for (const Field& field : info.fields) shape += "," + field.name;
    shape += ";";
  });
  return shape;
}

}  // namespace phame
