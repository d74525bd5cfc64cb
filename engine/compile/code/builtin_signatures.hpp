#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compile/declare/unit.hpp"

namespace phame {

/// A row of `schema/builtins.hpp` with its signature parsed.
struct BuiltinSignature {
  /// Null for one that becomes instructions.
  const BuiltinRow* row;
  Signature signature;
  /// For a host's function, its index in `Program::natives`.
  std::optional<std::uint32_t> native{};

  [[nodiscard]] Receiver receiver() const { return row != nullptr ? row->receiver : Receiver::none; }
  [[nodiscard]] std::uint8_t effects() const { return row != nullptr ? row->effects : effect::pure; }
};

std::span<const BuiltinSignature> builtin_signatures();

/// What the letters of a signature stand for in one call.
struct TypeBindings {
  /// T, V or N.
  std::optional<Type> generic;
  /// S.
  Type member = Type::node;
};

/// The type that a pattern such as `list of T` means, once its letter is bound.
std::optional<Type> bound_type(Unit& unit, std::span<const std::string> pattern, const TypeBindings& bindings);

/// Whether `type` has the form of the pattern. If so, its letter is bound.
bool bind_pattern(Unit& unit, std::span<const std::string> pattern, Type type, TypeBindings& bindings);

/// The pattern in words, for "expected …".
std::string describe_pattern(std::span<const std::string> pattern);

/// The words of a parameter's type, which is `number` where none is stated.
std::span<const std::string> pattern_of(const std::optional<TypeSyntax>& type);

}  // namespace phame
