#include "compile/code/builtin_signatures.hpp"

#include "compile/code/solid_values.hpp"
#include "compile/declare/bodies.hpp"
#include "compile/declare/type_rules.hpp"

namespace phame {
namespace {

using Kind = TypeInfo::Kind;

bool is_letter(const std::string& word) { return word == "T" || word == "V" || word == "N"; }

}  // namespace

std::span<const BuiltinSignature> builtin_signatures() {
  // The parsed defaults point into these.
  static std::deque<DocNode> texts;
  static const std::vector<BuiltinSignature> all = [] {
    std::vector<BuiltinSignature> parsed;
    const Sources sources;
    Diagnostics diagnostics;
    const auto add = [&](const BuiltinRow* row, std::string_view text) {
      DocNode& node = texts.emplace_back();
      node.text = text;
      parsed.push_back({row, Parser(node, sources, diagnostics).whole_signature()});
    };
    for (const BuiltinRow& row : builtin_rows) {
      if (row.receiver != Receiver::internal) add(&row, row.signature);
    }
    for (const InlineBuiltin& row : inline_builtins) add(nullptr, row.signature);
    return parsed;
  }();
  return all;
}

std::optional<Type> bound_type(Unit& unit, std::span<const std::string> pattern, const TypeBindings& bindings) {
  const std::string& word = pattern.front();
  if (pattern.size() > 1) {
    const auto element = bound_type(unit, pattern.subspan(1), bindings);
    if (!element) return std::nullopt;
    return word == "list" ? unit.program.types.list_of(*element) : unit.program.types.map_of(*element);
  }
  if (is_letter(word)) return bindings.generic;
  if (word == "S") return bindings.member;
  if (word == "set") return std::nullopt;
  if (word == "ray") return ray_record(unit);
  if (word == "ray_hit") return body_ray_record(unit);
  if (word == "bounds") return vec3_record(unit, {"min", "max", "center", "size"});
  return resolve_type(unit, SceneSymbols{}, {{word}, {}});
}

bool bind_pattern(Unit& unit, std::span<const std::string> pattern, Type type, TypeBindings& bindings) {
  const std::string& word = pattern.front();
  if (pattern.size() > 1) {
    return unit.is(type, word == "list" ? Kind::list : Kind::map) &&
           (unit.info(type).element == Type::nothing
                ? (bindings.generic = Type::nothing).has_value()
                : bind_pattern(unit, pattern.subspan(1), unit.info(type).element, bindings));
  }
  if (word == "set") {
    if (unit.is(type, Kind::prefab)) bindings.member = unit.info(type).element;
    if (unit.is(type, Kind::node)) bindings.member = child_type(unit, type);
    return unit.is(type, Kind::prefab) || unit.is(type, Kind::node);
  }
  if (!is_letter(word)) return fits(unit, type, bound_type(unit, pattern, bindings).value_or(Type::nothing));
  const bool allowed = word == "V"   ? type == Type::vec2 || type == Type::vec3
                       : word == "N" ? is_numeric(type)
                                     : type != Type::nothing;
  if (allowed) bindings.generic = type;
  return allowed;
}

std::string describe_pattern(std::span<const std::string> pattern) {
  const std::string& word = pattern.front();
  if (pattern.size() > 1 && pattern[1] == "N") return "a list of numbers, vectors or colours";
  if (pattern.size() > 1) return is_letter(pattern[1]) ? "a " + word : word + " of " + pattern[1];
  if (word == "V") return "vec2 or vec3";
  if (word == "N") return "a number, vector or colour";
  if (word == "set") return "a prefab or a container";
  return word == "T" ? "a value" : word;
}

std::span<const std::string> pattern_of(const std::optional<TypeSyntax>& type) {
  static const std::vector<std::string> number{"number"};
  return type ? type->words : number;
}

}  // namespace phame
