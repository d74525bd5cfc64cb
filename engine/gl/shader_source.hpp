#pragma once

#include <cstdint>
#include <string>

namespace phame {

// GLSL 3.30 that, but for its first line, is also GLSL ES 3.00. `features` are the bits of `feature`.
std::string vertex_shader_source(std::uint8_t features);
std::string fragment_shader_source(std::uint8_t features);

}  // namespace phame
