#pragma once

#include <span>

#include "compile/code/builtin_signatures.hpp"
#include "compile/code/values.hpp"

// What the checker knows of 3D. `node3d` derives from `node`, so that any node can be a parent, an owner or an event's
// target. So where a plain `node` is used as a 2D one, and the game has 3D nodes, that is checked as it runs.

namespace phame {

/// `{positions, normals, uvs, indices}`. It is a constant if all of its numbers are.
Value read_geometry(Body& body, const DocNode& mapping);

/// A record of vectors, which some built-ins give.
Type vec3_record(Unit& unit, std::initializer_list<const char*> names);
/// A line and what it meets, as `ray` and `cast` give them.
Type ray_record(Unit& unit);
/// The type of a container's children.
Type child_type(Unit& unit, Type container);

/// For a property of `node` that is about to be read or written.
void check_property_dimension(Body& body, const Value& node, std::string_view name);
/// For a value, of its own type, that is given to a place of type `wanted`. A property that holds a `node` is for 2D
/// ones.
void check_setting_dimension(Unit& unit, Type wanted, Bank bank, std::string_view name, const Value& value);
/// A method's receiver is its first argument.
void check_call_dimension(Body& body, const BuiltinSignature& builtin, std::span<const Value> arguments);
/// For `spawn` and `reparent`, as far as the types tell. `beside` says that `place` is to be its sibling.
void check_placing(Unit& unit, Type node, Type place, bool beside, SourceLocation at);

}  // namespace phame
