#pragma once

#include "compile/declare/unit.hpp"

namespace phame {

/// Adds a tilemap's `legend` to its base's, and checks the keys that go with it. Its properties must be known.
void compile_legend(Unit& unit, ClassSymbol& symbol, NodeClass& made);

}  // namespace phame
