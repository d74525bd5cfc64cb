#pragma once

#include <optional>

#include "compile/declare/unit.hpp"

namespace phame {

/// What the `glsl` of a type of node is for, if it can have one.
std::optional<ShaderCode::Use> shader_use(NodeKind kind);

/// Reads a class's `glsl` into the program, and makes its `uniforms` a var: a record with a field for each. Its base's
/// has been read.
void declare_shader(Unit& unit, ClassSymbol& owner);

}  // namespace phame
