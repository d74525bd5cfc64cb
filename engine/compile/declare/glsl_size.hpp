#pragma once

#include <span>
#include <string_view>

#include "schema/limits.hpp"

namespace phame {

/// The limit that GLSL passes once its macros and calls are written out, as a driver does, or null. A driver may crash
/// on such code. `tokens` are views of one text without comments.
const Limit* passed_glsl_limit(std::span<const std::string_view> tokens);

}  // namespace phame
