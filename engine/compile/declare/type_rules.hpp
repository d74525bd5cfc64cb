#pragma once

#include <optional>

#include "compile/declare/unit.hpp"

namespace phame {

/// The type that was written; `Type::error`, once reported, if there is none.
Type resolve_type(Unit& unit, const SceneSymbols& scene, const TypeSyntax& syntax);

/// Where only a node makes sense, `text` means the node.
Type as_node_type(Unit& unit, Type type);

/// Whether a value of one type serves, as it is, as a value of the other.
bool fits(Unit& unit, Type from, Type to);

/// The narrowest type that both fit.
std::optional<Type> unify(Unit& unit, Type a, Type b);

/// False for `none`, `[]` and what holds them: they do not say enough to declare a name.
bool is_complete(Unit& unit, Type type);
/// A type that an author might state for a value whose own is not complete.
std::string_view completed_example(Unit& unit, Type type);

/// The members of a record, vector, colour or rectangle. Single numbers come before the members that group them.
std::vector<Field> fields_of(Unit& unit, Type type);

/// Whether a list or map lies directly in the value.
bool holds_collection(Unit& unit, Type type);

/// Whether a node or task can be reached from the value.
bool holds_reference(Unit& unit, Type type);

/// Describes the layout of a type without references, so that scenes can compare theirs.
std::string shape_of(Unit& unit, Type type);

}  // namespace phame
