#pragma once

#include <cstdint>
#include <glm/mat3x2.hpp>
#include <glm/vec3.hpp>
#include <memory>

#include "base/geometry.hpp"
#include "phame/image.hpp"

namespace phame {

enum class TextureWrap : std::uint8_t { repeat, clamp, mirror };

struct Sampler {
  TextureWrap wrap_u = TextureWrap::repeat;
  TextureWrap wrap_v = TextureWrap::repeat;
  /// Whether texels are blended when they are larger than pixels, and when they are smaller.
  bool smooth_magnified = true;
  bool smooth_minified = true;
  bool mipmaps = true;

  bool operator==(const Sampler&) const = default;
};

enum class AlphaMode : std::uint8_t {
  /// Alpha is ignored.
  opaque,
  /// Opaque where alpha reaches the cutoff, and absent elsewhere.
  mask,
  blend,
};

/// How a model's file says that some of its triangles look. Colours are sRGB and not premultiplied.
struct MeshMaterial {
  /// Multiplies the texture's and the vertices' colours.
  Color color{1};
  /// May be null. Premultiplied like any image; that of an opaque material has an alpha of 1 throughout.
  std::shared_ptr<const Image> texture;
  Sampler sampler;
  /// The texture is read at `uv_transform * vec3(uv, 1)`.
  glm::mat3x2 uv_transform{1};
  AlphaMode alpha_mode = AlphaMode::opaque;
  double alpha_cutoff = 0.5;
  glm::dvec3 emissive{0};
  /// May be null. It multiplies `emissive`, and is read like `texture`.
  std::shared_ptr<const Image> emissive_texture;
  /// The strength and the Blinn-Phong exponent of highlights.
  double specular = 0;
  double shininess = 32;
  bool unlit = false;
  bool double_sided = false;
};

}  // namespace phame
