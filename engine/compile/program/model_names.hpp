#pragma once

#include "compile/program/names_to_values.hpp"

namespace phame {

/// What the checker and the running game say of an animation that a model lacks.
NamedValue unknown_model_animation(const Program& program, std::uint32_t asset, std::string_view name);

}  // namespace phame
