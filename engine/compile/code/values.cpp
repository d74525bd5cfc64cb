#include "compile/code/values.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/code/map_values.hpp"
#include "compile/code/names.hpp"
#include "compile/code/picture_values.hpp"
#include "compile/declare/declarations.hpp"
#include "compile/declare/type_rules.hpp"
#include "compile/program/names_to_values.hpp"
#include "schema/limits.hpp"

namespace phame {
namespace {

using Kind = TypeInfo::Kind;

Value from_word(Body& body, const Value& text, Type type) {
  Unit& unit = body.unit;
  if (!text.is_constant()) return call_internal(body, Builtin::parse, type, {text}, type);
  const std::string& word = unit.program.texts[text.constant[0].index()];
  if (type == Type::texture && !body.scope.scene->scene->assets.contains(word)) {
    if (const auto node = render_texture_named(body, word)) return convert(body, *node, type);
  }
  if (is_asset(type)) return constant_value(type, {asset_named(unit, *body.scope.scene, type, word, text.at)});
  if (type == Type::input) unit.cost.add(body.scope.scene->scene->actions.size(), text.at);
  NamedValue named = value_named(word, type, *body.scope.scene->scene, unit.program);
  const bool is_prefab = unit.is(type, TypeInfo::Kind::prefab);
  if (named.slots.empty()) {
    const bool exists = body.scope.scene->prefabs.contains(word);
    const ErrorKind prefab_error = exists ? ErrorKind::type_mismatch : ErrorKind::unknown_name;
    unit.fail(is_prefab ? prefab_error : ErrorKind::bad_value, text.at, named.problem, named.fix);
  }
  // The prefab's own type, so that `spawn` knows its vars.
  if (is_prefab) type = unit.program.types.prefab_of(unit.classes[named.slots[0].integer()]->type);
  return constant_value(type, std::move(named.slots));
}

std::optional<Value> converted(Body& body, const Value& value, Type type) {
  Unit& unit = body.unit;
  if (value.failed() || type == Type::error) return Value{};
  if (fits(unit, value.type, type)) {
    Value same = value;
    same.type = type;
    return same;
  }
  if (value.type == Type::number && (type == Type::vec2 || type == Type::vec3 || type == Type::rect)) {
    Value number = value;
    number.temporary = false;
    return assemble_vector(body, type, builtin_width(type), [&](std::size_t /*index*/) { return number; }, value.at);
  }
  if (type == Type::rows) return as_rows(body, value);
  if (value.type == Type::text && is_picture_name(type)) return as_picture_name(body, value, type);
  if (value.type == Type::text && (value.is_constant() || value.spliced) && is_written_as_word(type, unit.program)) {
    Value result;
    attempt([&] { result = from_word(body, value, type); });
    result.at = value.at;
    return result;
  }
  if (type == Type::text && !enum_names(value.type).empty()) {
    return join_as_text(body, std::array{Shown{value}}, body.code.top());
  }
  return std::nullopt;
}

std::string mismatch_fix(Unit& unit, Type found, Type expected) {
  if (found == Type::nothing) return "the function that is called gives no result";
  if (expected == Type::text) return "splice it into text: '${…}'";
  if (found == Type::text && is_written_as_word(expected, unit.program)) {
    return "to look the name up while the game runs, splice it: '${…}'";
  }
  if (is_numeric(expected) && expected != Type::number && unit.is(found, Kind::list)) {
    return fmt::format("a sequence declares a list; state the type where it is declared: 'name as {}'",
                       unit.name(expected));
  }
  if (expected == Type::color && found == Type::number) return "for a grey, give it thrice: rgb(n, n, n)";
  if (expected == Type::boolean && found == Type::number) return "compare it, as in '… != 0'";
  if (expected == Type::boolean && unit.is(found, Kind::node)) return "write 'true if … else false'";
  if (unit.is(found, Kind::node) && unit.is(expected, Kind::node) && fits(unit, expected, found)) {
    const ClassSymbol& wanted = unit.class_of(expected);
    if (wanted.is_prefab || wanted.mappings.empty()) return fmt::format("write '… as {}'", unit.name(expected));
  }
  if (unit.is(expected, Kind::node) && !unit.class_of(expected).is_prefab && unit.is(found, Kind::node)) {
    return "state a wider type where it is declared: 'name as node'";
  }
  if (unit.is(found, Kind::prefab) && unit.is(expected, Kind::node)) return "for one of its instances, write first(…)";
  return {};
}

}  // namespace

Value constant_value(Type type, std::vector<Slot> slots, SourceLocation at) { return {type, 0, std::move(slots), at}; }

Value number_value(double number, SourceLocation at) { return constant_value(Type::number, {Slot{number}}, at); }

Value text_value(Body& body, std::string_view text, SourceLocation at) {
  return constant_value(Type::text, {body.unit.text(text)}, at);
}

Value temporary(Body& body, Type type) {
  const std::uint64_t parts = body.unit.info(type).parts;
  body.unit.give_up_past(limits::type_parts, parts, body.code.here);
  body.unit.cost.add(parts * 20, body.code.here);
  return {type, body.code.allocate(body.unit.width(type)), {}, body.code.here, true};
}

Value part_of(Body& body, const Value& whole, std::uint32_t offset, Type type) {
  Value part = whole;
  part.type = type;
  part.reg += offset;
  part.temporary = false;
  if (whole.is_constant()) {
    part.constant.assign(whole.constant.begin() + offset, whole.constant.begin() + offset + body.unit.width(type));
  }
  return part;
}

Value checked(Value value) {
  if (value.failed()) throw Abandoned{};
  return value;
}

Reg in_registers(Body& body, const Value& value) {
  if (!value.is_constant()) return value.reg;
  const Reg first = body.code.allocate(value.constant.size());
  copy_to(body, first, value);
  return first;
}

void copy_to(Body& body, Reg target, const Value& value) {
  const auto width = static_cast<Reg>(body.unit.width(value.type));
  if (value.is_constant()) {
    for (const Slot slot : value.constant) body.code.emit({Op::load, target++, 0, 0, body.unit.constant(slot)});
  } else if (value.reg == target || width == 0) {
    return;
  } else if (width > 1) {
    body.code.emit({Op::move_many, target, value.reg, width});
  } else if (!value.temporary || !body.code.redirect(value.reg, target)) {
    body.code.emit({Op::move, target, value.reg});
  }
}

Value kept(Body& body, Value value) {
  if (value.borrowed && !value.is_constant() && holds_collection(body.unit, value.type)) {
    body.code.emit({Op::share, value.reg, 0, static_cast<Reg>(body.unit.width(value.type))});
  }
  value.borrowed = false;
  return value;
}

Value pinned(Body& body, const Value& value) {
  const bool at_risk = value.borrowed && !value.is_constant() && holds_collection(body.unit, value.type);
  return at_risk ? settle_at(body, body.code.top(), value) : value;
}

Value settle_at(Body& body, Reg mark, const Value& value) {
  const Value own = kept(body, value);
  body.code.release(mark);
  Value result = temporary(body, value.type);
  copy_to(body, result.reg, own);
  result.at = value.at;
  result.spliced = value.spliced;
  result.is_tile = value.is_tile;
  return result;
}

Value convert(Body& body, const Value& value, Type type) {
  if (const auto result = converted(body, value, type)) return *result;
  report_mismatch(body, value, type);
  return {};
}

Value convert_if_possible(Body& body, const Value& value, Type type) {
  if (type == Type::nothing || type == Type::error || fits(body.unit, value.type, type)) return value;
  return converted(body, value, type).value_or(value);
}

void report_mismatch(Body& body, const Value& value, Type expected) {
  Unit& unit = body.unit;
  const std::string wanted = unit.name(expected);
  const std::string found = unit.name(value.type);
  unit.report(ErrorKind::type_mismatch, value.at,
              fmt::format("expected {}, found {}{}", wanted, found == wanted ? "another " : "", found),
              mismatch_fix(unit, value.type, expected));
}

Value assemble(Body& body, Type type, std::span<const Piece> pieces, SourceLocation at) {
  Value result = temporary(body, type);
  result.at = at;
  const Reg top = body.code.top();
  std::vector<Slot> slots(body.unit.width(type));
  std::vector<bool> computed(slots.size());
  bool failed = false;
  for (const Piece& piece : pieces) {
    const Value value = piece.compile();
    failed = failed || value.failed();
    if (value.failed()) continue;
    if (value.is_constant()) {
      std::ranges::copy(value.constant, slots.begin() + piece.offset);
    } else {
      copy_to(body, result.reg + piece.offset, kept(body, value));
      std::fill_n(computed.begin() + piece.offset, body.unit.width(value.type), true);
    }
    body.code.release(top);
  }
  if (failed) return {};
  if (std::ranges::find(computed, true) == computed.end()) {
    body.code.release(result.reg);
    return constant_value(type, std::move(slots), at);
  }
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (!computed[i]) copy_to(body, result.reg + i, constant_value(Type::number, {slots[i]}));
  }
  return result;
}

Value assemble_vector(Body& body, Type type, std::size_t count, const std::function<Value(std::size_t)>& component,
                      SourceLocation at) {
  const auto width = static_cast<std::uint32_t>(builtin_width(type));
  if (count != width && (type != Type::color || count != 3)) {
    body.unit.fail(ErrorKind::type_mismatch, at,
                   fmt::format("expected {}, which has {} numbers, found {}", body.unit.name(type), width, count),
                   count > width ? "a fraction is written with a point, as in 1.5" : "");
  }
  std::vector<Piece> pieces;
  pieces.reserve(width);
  for (std::uint32_t i = 0; i < width; ++i) {
    pieces.push_back({i, [&, i] { return i < count ? convert(body, component(i), Type::number) : number_value(1); }});
  }
  const Value vector = assemble(body, type, pieces, at);
  // A colour may be somewhat brighter than white, but this one was written in bytes.
  constexpr double surely_a_byte = 16;
  if (type == Type::color &&
      std::ranges::any_of(vector.constant, [](Slot part) { return part.number >= surely_a_byte; })) {
    body.unit.fail(ErrorKind::bad_value, at, "the parts of a colour go from 0 to 1, not to 255",
                   "divide each by 255, or write the colour as in '#ff8800'");
  }
  return vector;
}

Value assemble_list(Body& body, std::size_t count, const std::function<Value(std::size_t, Type)>& item,
                    SourceLocation at) {
  Unit& unit = body.unit;
  if (count == 0) return constant_value(unit.program.types.list_of(Type::nothing), {Slot{}}, at);
  Value list = temporary(body, Type::node_list);
  body.code.emit({Op::new_list, list.reg, 0, 0, static_cast<std::uint32_t>(count)});
  Type element = Type::nothing;
  bool failed = false;
  for (std::size_t i = 0; i < count; ++i) {
    Value value = item(i, element);
    const auto common = element == Type::nothing ? value.type : unify(unit, element, value.type);
    if (!common) value = convert(body, value, element);
    if (value.type == Type::nothing) unit.fail(ErrorKind::type_mismatch, value.at, "this call gives no result");
    failed = failed || value.failed();
    if (value.failed()) continue;
    element = common.value_or(element);
    body.code.emit({Op::push, list.reg, in_registers(body, kept(body, value)), static_cast<Reg>(unit.width(element))});
    body.code.release(list.reg + 1);
  }
  list.type = failed ? Type::error : unit.program.types.list_of(element);
  list.at = at;
  return list;
}

Value call_internal(Body& body, Builtin builtin, Type result, std::span<const Value> arguments, Type type) {
  const Value made = temporary(body, result);
  const Reg top = body.code.top();
  std::uint32_t width = 0;
  bool in_a_row = !arguments.empty();
  for (const Value& argument : arguments) {
    in_a_row = in_a_row && !argument.is_constant() && argument.reg == arguments[0].reg + width;
    width += body.unit.width(argument.type);
  }
  const Reg first = in_a_row ? arguments[0].reg : body.code.allocate(width);
  Reg next = first;
  for (const Value& argument : arguments) {
    copy_to(body, next, argument);
    next += body.unit.width(argument.type);
  }
  body.code.emit({Op::builtin, made.reg, first, static_cast<Reg>(width),
                  builtin_operand(builtin, body.unit.width(result)), static_cast<std::int32_t>(type)});
  body.code.release(top);
  return made;
}

Value join_as_text(Body& body, std::span<const Shown> parts, Reg mark) {
  for (const Shown& part : parts) {
    const Reg top = body.code.top();
    body.code.emit(
        {Op::append, in_registers(body, part.value), 0, 0, static_cast<std::uint32_t>(part.value.type), part.format});
    body.code.release(top);
  }
  body.code.release(mark);
  const Value text = temporary(body, Type::text);
  body.code.emit({Op::finish_text, text.reg});
  return text;
}

}  // namespace phame
