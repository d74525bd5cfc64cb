#pragma once

#include <cstdint>
#include <string>

namespace phame {

struct ShaderCode;

/// What a mesh's shaders must do. A software rasteriser pays for all that they hold, used or not.
namespace mesh_feature {
inline constexpr std::uint32_t textured = 1;
inline constexpr std::uint32_t lit = 2;
inline constexpr std::uint32_t shines = 4;
inline constexpr std::uint32_t point_lights = 8;
inline constexpr std::uint32_t shadowed = 16;
inline constexpr std::uint32_t fogged = 32;
/// It keeps only the fragments whose alpha lies in a range.
inline constexpr std::uint32_t cuts = 64;
/// It draws into the shadow map.
inline constexpr std::uint32_t for_sun = 128;
inline constexpr std::uint32_t sky_panorama = 256;
inline constexpr std::uint32_t sky_cross = 512;
/// It is opaque where its own alpha reaches a cutoff, and absent elsewhere.
inline constexpr std::uint32_t masked = 1024;
/// A texture gives it light of its own.
inline constexpr std::uint32_t glows = 2048;
}  // namespace mesh_feature

// In the language of shader_source.hpp. `code` is null for the standard material.
std::string mesh_vertex_source(std::uint32_t features, const ShaderCode* code);
std::string mesh_fragment_source(std::uint32_t features, const ShaderCode* code);

/// One triangle over the whole picture, at the far plane.
std::string sky_vertex_source();
std::string sky_fragment_source(std::uint32_t features);

}  // namespace phame
