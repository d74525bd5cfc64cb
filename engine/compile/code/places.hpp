#pragma once

#include <memory>
#include <optional>
#include <string>

#include "compile/code/body.hpp"

namespace phame {

/// What a name, member or index stands for. Finding it evaluates its node or index; reading and writing come after.
struct Place {
  enum class Kind : std::uint8_t {
    /// A result, which can only be read.
    value,
    local,
    /// A property, var or global.
    stored,
    item,
    entry,
  };

  Kind kind = Kind::value;
  Type type = Type::error;
  SourceLocation at = {};
  std::string name = {};
  Value value = {};
  /// A local's first register; a stored place's node; an item's index or an entry's key.
  Reg reg = 0;
  /// The type of a stored place's node. A global has none.
  Type holder = Type::nothing;
  /// From the start of the local, var, bank or item.
  std::uint32_t offset = 0;
  Bank bank = Bank::var;
  const ValueSymbol* var = nullptr;
  PlacedProperty property = {};
  NodeKind node_kind = NodeKind::group;
  std::shared_ptr<const Place> container = nullptr;
  bool parameter = false;
  /// Why it cannot be written, as the end of a sentence about it; empty if it can.
  std::string read_only = {};

  [[nodiscard]] StoredPlace stored(Unit& unit) const { return {bank, offset, unit.width(type)}; }
};

Place place_of_value(Value value);
/// The slots of `whole` that start at `offset`.
Place part_of(Body& body, Place whole, std::uint32_t offset, Type type);

Value read(Body& body, const Place& place);
/// Reports a place that is read-only or whose change the rules forbid. Throws `Abandoned` for the first.
void check_writable(Body& body, const Place& place, std::string_view what);
/// `value` has the place's type.
void write(Body& body, const Place& place, const Value& value);
/// `place += amount` in one instruction a slot. False, with nothing emitted, where there is no such instruction.
bool add_in_place(Body& body, const Place& place, const Value& amount);
/// The list or map in a place, made safe to change.
Value read_to_edit(Body& body, const Place& place);

}  // namespace phame
