#pragma once

#include "compile/declare/unit.hpp"

namespace phame {

/// Reports a 3D node outside a `scene3d`, and a 2D one inside.
void check_dimension(Unit& unit, const ClassSymbol& parent, const ClassSymbol& child);
/// Reports the constants that a 3D node is given and cannot be drawn with.
void check_solid_constants(Unit& unit, const ClassSymbol& symbol, const NodeClass& made);

}  // namespace phame
