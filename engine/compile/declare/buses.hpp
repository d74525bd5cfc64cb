#pragma once

#include "compile/declare/declarations.hpp"
#include "schema/voice.hpp"

// A bus is a kept global with the name `buses.NAME`.

namespace phame {

/// After the stage's own globals, which a bus's initial volume may read.
void declare_buses(Unit& unit, SceneSymbols& scene, Roots roots);
/// Once the globals have their places.
void assemble_buses(Unit& unit, SceneSymbols& scene);

/// Reports a constant that is outside the setting's range. It has no slots if it is not a constant.
void check_setting(Unit& unit, const VoiceSetting& setting, std::span<const Slot> constant, SourceLocation at);

}  // namespace phame
