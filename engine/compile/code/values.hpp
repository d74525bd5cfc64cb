#pragma once

#include <functional>
#include <span>

#include "compile/code/body.hpp"

// Moving values between registers, converting them, and putting them together.

namespace phame {

Value constant_value(Type type, std::vector<Slot> slots, SourceLocation at = {});
Value number_value(double number, SourceLocation at = {});
Value text_value(Body& body, std::string_view text, SourceLocation at = {});
/// Fresh registers for a value that the next instructions will write.
Value temporary(Body& body, Type type);
/// The slots of `whole` that start at `offset`, as a value of `type`.
Value part_of(Body& body, const Value& whole, std::uint32_t offset, Type type);

/// Throws `Abandoned` if the value's own mistake has been reported.
Value checked(Value value);

/// Loads a constant; any other value is in registers already.
Reg in_registers(Body& body, const Value& value);
/// Copies a value without sharing it.
void copy_to(Body& body, Reg target, const Value& value);
/// Marks the lists and maps in a borrowed value as shared, since it is about to be held in one more place.
Value kept(Body& body, Value value);
/// The same, and out of the reach of code that is evaluated before the value is used.
Value pinned(Body& body, const Value& value);
/// Keeps the value in the registers from `mark`, and frees those above it.
Value settle_at(Body& body, Reg mark, const Value& value);

/// The value as `type`. A mismatch is reported, and gives a failed value.
Value convert(Body& body, const Value& value, Type type);
/// The same, but a value that cannot be converted is returned as it is.
Value convert_if_possible(Body& body, const Value& value, Type type);
void report_mismatch(Body& body, const Value& value, Type expected);

/// A piece of a vector or record, and the code that gives it.
struct Piece {
  std::uint32_t offset;
  std::function<Value()> compile;
};
/// Puts pieces together: a constant, if they all are.
Value assemble(Body& body, Type type, std::span<const Piece> pieces, SourceLocation at);
/// A vector, colour or rectangle from `count` numbers; `component(i)` compiles one.
Value assemble_vector(Body& body, Type type, std::size_t count, const std::function<Value(std::size_t)>& component,
                      SourceLocation at);
/// A list of the narrowest type that holds its items; `item(i, so_far)` compiles one, given the type of the earlier.
Value assemble_list(Body& body, std::size_t count, const std::function<Value(std::size_t, Type)>& item,
                    SourceLocation at);

/// Calls a built-in that has no signature for authors. `type` is what it is told of its arguments.
Value call_internal(Body& body, Builtin builtin, Type result, std::span<const Value> arguments,
                    Type type = Type::nothing);
inline Value call_internal(Body& body, Builtin builtin, Type result, std::initializer_list<Value> arguments,
                           Type type = Type::nothing) {
  return call_internal(body, builtin, result, std::span(arguments.begin(), arguments.size()), type);
}

/// A value to show, and its format, from 1.
struct Shown {
  Value value;
  std::int32_t format = 0;
};
/// The values one after another, as text.
Value join_as_text(Body& body, std::span<const Shown> parts, Reg mark);

}  // namespace phame
