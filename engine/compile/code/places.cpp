#include "compile/code/places.hpp"

#include <fmt/core.h>

#include "compile/code/picture_values.hpp"
#include "compile/code/values.hpp"
#include "schema/engine_globals.hpp"

namespace phame {
namespace {

using PlaceKind = Place::Kind;

const Place& outermost(const Place& place) { return place.container ? outermost(*place.container) : place; }

bool is_derived(const Place& place) {
  const Property* row = place.property.row;
  return row != nullptr &&
         (row->storage == Storage::optional || row->storage == Storage::computed || row->type == Type::frame);
}

Value read_stored(Body& body, const Place& place) {
  const bool is_id = place.var != nullptr && place.var->is_id;
  if (place.bank != Bank::global && place.reg == self_register && body.has_self() && !is_id &&
      (place.property.row == nullptr || place.property.row->storage != Storage::computed)) {
    body.facts.self_reads.push_back({place.var, place.stored(body.unit)});
  }
  if (is_derived(place)) {
    const Value whole = temporary(body, place.property.row->type);
    body.code.emit({Op::get_derived, whole.reg, place.reg, 0, static_cast<std::uint32_t>(place.property.index),
                    static_cast<std::int32_t>(place.node_kind)});
    return part_of(body, whole, place.offset - place.property.offset, place.type);
  }
  constexpr std::array ops{Op::get_column, Op::get_look, Op::get_var, Op::get_global};
  const Op op = is_id && place.bank == Bank::var ? Op::get_id : ops[static_cast<std::size_t>(place.bank)];
  const Value value = temporary(body, place.type);
  for (std::uint32_t i = 0; i < body.unit.width(place.type); ++i) {
    body.emit_for(place.var, {op, static_cast<Reg>(value.reg + i), place.reg, 0, place.offset + i});
  }
  return value;
}

Op store_op(const Place& place) {
  constexpr std::array ops{Op::set_column, Op::set_look, Op::set_var, Op::set_global};
  Op op = ops[static_cast<std::size_t>(place.bank)];
  if (op == Op::set_global && place.var == nullptr && place.offset == engine_global::time_scale)
    op = Op::set_time_scale;
  return op;
}

void write_stored(Body& body, const Place& place, Reg source) {
  const Op op = store_op(place);
  for (std::uint32_t i = 0; i < body.unit.width(place.type); ++i) {
    body.emit_for(place.var, {op, static_cast<Reg>(source + i), place.reg, 0, place.offset + i});
  }
}

/// Moves a value between the registers from `reg` and an item or entry of `container`.
void access_element(Body& body, const Place& place, bool writes, Reg reg, Reg container) {
  const std::uint32_t stride = body.unit.width(body.unit.info(place.container->type).element);
  body.code.here = place.at;
  if (place.kind == PlaceKind::item && stride == 1) {
    body.code.emit({writes ? Op::set_item : Op::get_item, reg, container, place.reg});
    return;
  }
  const Op get = place.kind == PlaceKind::item ? Op::get_wide_item : Op::get_entry;
  const Part part{place.offset, body.unit.width(place.type)};
  body.code.emit({get + (writes ? 1 : 0), reg, container, place.reg, part.pack(), static_cast<std::int32_t>(stride)});
}

}  // namespace

Place place_of_value(Value value) {
  Place place{PlaceKind::value, value.type, value.at};
  place.value = std::move(value);
  place.read_only = "is a result, not a variable";
  return place;
}

Place part_of(Body& body, Place whole, std::uint32_t offset, Type type) {
  if (whole.kind == PlaceKind::value) whole.value = part_of(body, whole.value, offset, type);
  whole.offset += offset;
  whole.type = type;
  return whole;
}

Value read(Body& body, const Place& place) {
  if (place.kind == PlaceKind::value) return place.value;
  if (place.type == Type::error) return {};
  Value value{place.type, static_cast<Reg>(place.reg + place.offset)};
  body.code.here = place.at;
  if (place.kind == PlaceKind::stored) value = read_stored(body, place);
  if (place.property.row != nullptr) value.type = read_type(value.type);
  if (place.container) {
    value = temporary(body, place.type);
    access_element(body, place, false, value.reg, in_registers(body, read(body, *place.container)));
    body.code.release(value.reg + body.unit.width(place.type));
  }
  value.at = place.at;
  value.borrowed = true;
  return value;
}

void check_writable(Body& body, const Place& place, std::string_view what) {
  const Place& holder = outermost(place);
  if (holder.type == Type::error || place.type == Type::error) throw Abandoned{};
  if (!holder.read_only.empty()) {
    const std::string subject = holder.name.empty() ? "this" : fmt::format("'{}'", holder.name);
    body.unit.fail(ErrorKind::not_assignable, place.at, fmt::format("{} {}", subject, holder.read_only));
  }
  if (holder.kind != PlaceKind::local || holder.reg < body.first_own_register)
    body.has_effect(effect::changes, what, place.at);
}

void write(Body& body, const Place& place, const Value& value) {
  // Making the container safe to change may replace a list in the very local that is being stored.
  const Value own = place.container ? pinned(body, value) : kept(body, value);
  if (place.kind == PlaceKind::local) {
    copy_to(body, place.reg + place.offset, own);
    return;
  }
  const Reg source = in_registers(body, own);
  if (place.container) {
    access_element(body, place, true, source, read_to_edit(body, *place.container).reg);
  } else {
    body.code.here = place.at;
    write_stored(body, place, source);
  }
}

bool add_in_place(Body& body, const Place& place, const Value& amount) {
  if (place.kind != PlaceKind::stored || !is_numeric(place.type) || amount.type != place.type) return false;
  const Op plain = store_op(place);
  if (plain != Op::set_column && plain != Op::set_var && plain != Op::set_global) return false;
  const Op op = plain == Op::set_column ? Op::add_column : plain == Op::set_var ? Op::add_var : Op::add_global;
  const Reg source = in_registers(body, amount);
  const bool own = amount.temporary || amount.is_constant();
  const Reg scratch = own ? source : body.code.allocate(1);
  body.code.here = place.at;
  for (std::uint32_t i = 0; i < body.unit.width(place.type); ++i) {
    body.emit_for(place.var, {op, scratch, place.reg, static_cast<Reg>(source + i), place.offset + i});
  }
  return true;
}

Value read_to_edit(Body& body, const Place& place) {
  if (place.kind == PlaceKind::stored || place.parameter) body.has_effect(effect::edits, place.name, place.at);
  Value collection;
  Reg container = 0;
  if (place.container) {
    container = read_to_edit(body, *place.container).reg;
    collection = temporary(body, place.type);
    access_element(body, place, false, collection.reg, container);
  } else {
    collection = read(body, place);
  }
  const Label owned = body.code.label();
  body.code.emit({body.unit.is(place.type, TypeInfo::Kind::list) ? Op::own_list : Op::own_map, collection.reg}, owned);
  if (place.container) access_element(body, place, true, collection.reg, container);
  if (place.kind == PlaceKind::stored) write_stored(body, place, collection.reg);
  body.code.bind(owned);
  return collection;
}

}  // namespace phame
