#pragma once

#include "compile/declare/unit.hpp"

namespace phame {

/// Reports each camera that would show itself, as far as the names after `shows` tell before the game runs.
void check_shows(Unit& unit, SceneSymbols& scene);

}  // namespace phame
