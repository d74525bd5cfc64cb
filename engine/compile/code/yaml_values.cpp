#include "compile/code/yaml_values.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/code/calls.hpp"
#include "compile/code/expressions.hpp"
#include "compile/code/map_values.hpp"
#include "compile/code/names.hpp"
#include "compile/code/picture_values.hpp"
#include "compile/code/solid_values.hpp"
#include "compile/code/values.hpp"
#include "compile/declare/picture_checks.hpp"
#include "compile/declare/shapes.hpp"
#include "compile/declare/type_rules.hpp"
#include "compile/program/names_to_values.hpp"
#include "document/yaml_scalar.hpp"

namespace phame {
namespace {

using Kind = TypeInfo::Kind;

Value infer(Body& body, const DocNode& node, Type like);

template <typename Read>
Value guarded(Body& body, const DocNode& node, Read read) {
  Value value;
  body.code.here = node.at;
  attempt([&] { value = read(); });
  if (value.at.file == 0) value.at = node.at;
  return value;
}

/// The scalar as it is written to be an expression.
std::string as_splice(const DocNode& node) {
  std::string splice = "${" + node.text + "}";
  if (!node.in_flow) return splice;
  return splice.find('\'') == std::string::npos ? "'" + splice + "'" : yaml_scalar(splice);
}

/// Unquoted text that names a variable, or looks like a call, was almost surely meant as an expression.
void check_literal(Body& body, const DocNode& node, Type type) {
  Unit& unit = body.unit;
  if (node.quoted || type == Type::frame) return;
  if (type == Type::animation && (!names_variable(body, node.text) || any_asset_has(unit.program, type, node.text)))
    return;
  if (type == Type::animation) type = Type::text;
  const auto is_word = [&] {
    return !value_named(node.text, type, *body.scope.scene->scene, unit.program).slots.empty();
  };
  if (names_variable(body, node.text) && (type == Type::text || !is_word())) {
    unit.fail(ErrorKind::text_names_variable, node.at,
              fmt::format("'{}' is a variable, but here it would be read as the word itself", node.text),
              fmt::format("write {} for its value{}", as_splice(node),
                          type == Type::text ? fmt::format(", or '{}' in quotes for the word", node.text) : ""));
  }
  if (type != Type::text && !is_asset(type) && node.text.find_first_of("(.[") != std::string::npos &&
      !parse_decimal(node.text)) {
    unit.fail(ErrorKind::bad_value, node.at,
              fmt::format("expected the name of a {}, found an expression", unit.name(type)),
              "write " + as_splice(node));
  }
}

Value read_word(Body& body, const DocNode& node, Type type) {
  Unit& unit = body.unit;
  const bool may_be_none = is_asset(type) || unit.is(type, Kind::prefab);
  if (may_be_none && !node.quoted && node.text == "none") return constant_value(Type::none, {Slot{}});
  const Expr text = unit.parser(node).whole_text();
  if (text.is(Expr::Kind::text)) check_literal(body, node, type);
  const Expr* sole = sole_splice(text);
  if (sole == nullptr) return expression(body, text);
  const Reg mark = body.code.top();
  Value value = checked(expression(body, *sole, type));
  value.spliced = true;
  if (type != Type::text || value.type == Type::text || value.type == Type::nothing) return value;
  return join_as_text(body, std::array{Shown{value}}, mark);
}

Value read_map(Body& body, const DocNode& node, Type type) {
  if (node.entries.empty()) return constant_value(type, {Slot{}});
  const Type element = body.unit.info(type).element;
  const std::uint32_t width = body.unit.width(element);
  const Value map = temporary(body, type);
  body.code.emit({Op::new_map, map.reg});
  for (const DocNode::Entry& entry : node.entries) {
    const Reg value = in_registers(body, kept(body, read_value(body, *entry.value, element)));
    const Reg key = in_registers(body, text_value(body, entry.key->text));
    body.code.emit({Op::set_entry, value, map.reg, key, Part{0, width}.pack(), static_cast<std::int32_t>(width)});
    body.code.release(map.reg + 1);
  }
  return map;
}

Value read_as(Body& body, const DocNode& node, Type type) {
  Unit& unit = body.unit;
  if (type == Type::error) throw Abandoned{};
  if (type == Type::rows) return read_rows(body, node);
  const TypeInfo& info = unit.info(type);
  if (node.is(DocNode::Kind::scalar)) {
    const bool is_name = type == Type::frame ? !is_frame_index(body, node) : type == Type::animation;
    if (type == Type::text || is_name || is_written_as_word(type, unit.program)) return read_word(body, node, type);
    return expression(body, unit.parser(node).whole_expression(), type);
  }
  if (node.is(DocNode::Kind::sequence) && is_numeric(type) && type != Type::number) {
    const auto component = [&](std::size_t i) { return read_value(body, *node.items[i], Type::number); };
    return assemble_vector(body, type, node.items.size(), component, node.at);
  }
  if (node.is(DocNode::Kind::sequence) && info.kind == Kind::list) {
    const auto item = [&](std::size_t i, Type /*so_far*/) { return read_value(body, *node.items[i], info.element); };
    return assemble_list(body, node.items.size(), item, node.at);
  }
  if (node.is(DocNode::Kind::mapping) && type == Type::geometry) return read_geometry(body, node);
  if (node.is(DocNode::Kind::mapping) && info.kind == Kind::map) return read_map(body, node, type);
  if (node.is(DocNode::Kind::mapping) && (info.kind == Kind::record || (is_numeric(type) && type != Type::number))) {
    return read_record(body, &node, type, node.at);
  }
  if (node.is(DocNode::Kind::sequence) && info.kind == Kind::record) return read_record(body, &node, type, node.at);
  fail_shape(unit, node, unit.name(type));
}

/// A record of just the mapping's fields, in the order of `like` where that has the same.
Value infer_record(Body& body, const DocNode& node, Type like) {
  Unit& unit = body.unit;
  if (node.entries.empty()) {
    unit.fail(ErrorKind::type_needed, node.at, "an empty mapping does not say what it will hold",
              "state the type on the name, as in 'stock as map of number: {}'");
  }
  std::vector<std::pair<TypedName, const DocNode*>> entries;
  entries.reserve(node.entries.size());
  for (const DocNode::Entry& entry : node.entries)
    entries.emplace_back(unit.parser(*entry.key).whole_typed_name(), entry.value);
  const TypeInfo& earlier = unit.info(like);
  std::ranges::stable_sort(entries, {}, [&earlier](const auto& entry) {
    const Field* field = earlier.field(entry.first.name);
    return field != nullptr ? field->offset : earlier.width;
  });

  std::vector<Field> fields;
  std::vector<Value> values;
  for (const auto& [name, written] : entries) {
    const Field* field = earlier.field(name.name);
    values.push_back(kept(body, name.type
                                    ? read_value(body, *written, resolve_type(unit, *body.scope.scene, *name.type))
                                    : infer(body, *written, field != nullptr ? field->type : Type::nothing)));
    fields.push_back({name.name, values.back().type});
  }
  for (const Value& value : values) checked(value);
  const Type type = unit.program.types.with_fields(Kind::record, {}, std::move(fields));
  if (unit.width(type) > limits::record_width.most)
    unit.fail_limit(limits::record_width, node.at, "declare it as a map");
  std::vector<Piece> pieces;
  pieces.reserve(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    pieces.push_back({unit.info(type).fields[i].offset, [&values, i] { return values[i]; }});
  }
  return assemble(body, type, pieces, node.at);
}

/// Reports a bare word that names something of another type than the items before it, and so is likely meant as text.
bool is_stray_word(Body& body, const DocNode& item, const Value& value, Type so_far) {
  Unit& unit = body.unit;
  const auto is_named = [&unit](Type type) { return unit.is(type, Kind::node) || unit.is(type, Kind::prefab); };
  if (so_far == Type::nothing || !item.is(DocNode::Kind::scalar) || item.quoted || value.failed()) return false;
  if (!is_named(value.type) && !is_named(so_far)) return false;
  if (item.text.find_first_of(" .([") != std::string::npos || unify(unit, so_far, value.type)) return false;
  unit.report(ErrorKind::type_mismatch, item.at,
              fmt::format("expected {} like the items before it, found {}", unit.name(so_far), unit.name(value.type)),
              fmt::format("without quotes each item is an expression; for texts, put each in quotes: '{}'", item.text));
  return true;
}

/// `like` is the type of the items before it in a list.
Value infer(Body& body, const DocNode& node, Type like) {
  Unit& unit = body.unit;
  return guarded(body, node, [&] {
    if (node.is(DocNode::Kind::mapping)) return infer_record(body, node, like);
    if (node.is(DocNode::Kind::sequence)) {
      if (is_numeric(like) && like != Type::number) return read_as(body, node, like);
      const auto item = [&](std::size_t i, Type so_far) {
        const Value value = infer(body, *node.items[i], so_far != Type::nothing ? so_far : unit.info(like).element);
        return is_stray_word(body, *node.items[i], value, so_far) ? Value{} : value;
      };
      return assemble_list(body, node.items.size(), item, node.at);
    }
    Parser parser = unit.parser(scalar_of(unit, node, "a value"));
    if (!node.quoted) return expression(body, parser.whole_expression());
    const Expr text = parser.whole_text();
    const Expr* sole = sole_splice(text);
    return expression(body, sole != nullptr ? *sole : text);
  });
}

}  // namespace

Value read_narrowest(Body& body, const DocNode& node, Type type) {
  const Value value = convert_if_possible(body, guarded(body, node, [&] { return read_as(body, node, type); }), type);
  return fits(body.unit, value.type, type) ? value : convert(body, value, type);
}

Value read_value(Body& body, const DocNode& node, Type type) {
  Value value = read_narrowest(body, node, type);
  if (!value.failed()) value.type = type;
  return value;
}

Value read_setting(Body& body, const DocNode& node, Type type, Bank bank, std::string_view name) {
  Value value = read_narrowest(body, node, type);
  check_setting_dimension(body.unit, type, bank, name, value);
  if (!value.failed()) value.type = type;
  return value;
}

Value read_untyped(Body& body, const DocNode& node) { return infer(body, node, Type::nothing); }

Value read_record(Body& body, const DocNode* mapping, Type type, SourceLocation at) {
  Unit& unit = body.unit;
  std::vector<Field> fields = fields_of(unit, type);
  if (is_numeric(type)) fields.resize(builtin_width(type));
  if (unit.is(type, Kind::event)) fields.erase(fields.begin(), fields.begin() + 2);
  unit.cost.add(fields.size() * (20 + (mapping != nullptr ? mapping->entries.size() : 0)), at);
  const auto symbol = unit.records.find(type);
  const bool by_position = mapping != nullptr && mapping->is(DocNode::Kind::sequence);
  if (by_position && mapping->items.size() > fields.size()) {
    unit.report(ErrorKind::type_mismatch, at, fmt::format("{} has only {} fields", unit.name(type), fields.size()));
  }

  std::vector<std::string> names;
  std::vector<Piece> pieces;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    names.push_back(fields[i].name);
    const DocNode* written = mapping != nullptr ? mapping->find(fields[i].name) : nullptr;
    if (by_position && i < mapping->items.size()) written = mapping->items[i];
    pieces.push_back({fields[i].offset, [&, i, written] {
                        if (written != nullptr) return read_value(body, *written, fields[i].type);
                        if (symbol != unit.records.end()) return default_value(body, *symbol->second->fields[i]);
                        if (is_numeric(type)) return number_value(fields[i].name == "a" ? 1 : 0);
                        unit.report(ErrorKind::missing_key, at, fmt::format("this mapping needs '{}'", fields[i].name),
                                    "to give fields defaults, declare a record");
                        return Value{};
                      }});
  }
  if (mapping != nullptr) check_keys(unit, *mapping, names, unit.name(type));
  return assemble(body, type, pieces, at);
}

Expr parse_expression(Body& body, const DocNode& node, std::string_view what) {
  return body.unit.parser(scalar_of(body.unit, node, what)).whole_expression();
}

void jump_if(Body& body, const DocNode& condition, bool when, Label target) {
  if (!attempt([&] { jump_if(body, parse_expression(body, condition, "a condition"), when, target); })) {
    jump_if(body, Value{}, when, target);
  }
}

}  // namespace phame
