#pragma once

#include <optional>
#include <span>

#include "compile/code/body.hpp"
#include "compile/code/builtin_signatures.hpp"

// The values that are given to a tilemap: its `rows`, and the names of tiles and layers.

namespace phame {

/// Text, or a list of lines. None for any other value.
std::optional<Value> as_rows(Body& body, Value value);

/// A sequence of lines that are all constant is a constant too, so that the map's children can be made early.
Value read_rows(Body& body, const DocNode& node);

/// Notes the constant names among a method's arguments, which follow its receiver, to be checked against the maps.
void note_map_names(Unit& unit, const BuiltinSignature& method, std::span<const Value> arguments);
/// The same for `other`, if it is constant text and `tile` is what `tile_at` gave.
void note_compared_tile(Unit& unit, const Value& tile, const Value& other);

}  // namespace phame
