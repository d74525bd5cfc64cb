#pragma once

#include "compile/declare/unit.hpp"

// The names of frames and animations are checked at load: against the node's own texture where both are its constant
// initial values, and elsewhere against every texture of the game, since a script may change a node's.

namespace phame {

/// For a class that has just been given its initial values. `first_name` is how many `Unit::picture_names` there were
/// before.
void check_initial_picture(Unit& unit, const ClassSymbol& symbol, std::size_t first_name);

/// Once every scene is compiled.
void check_picture_names(Unit& unit);

/// Whether any texture or model that is loaded so far has a frame or animation of this name, as `type` says.
bool any_asset_has(const Program& program, Type type, std::string_view name);

}  // namespace phame
