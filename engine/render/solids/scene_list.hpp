#pragma once

#include <array>
#include <memory>
#include <vector>

#include "assets/meshes/material.hpp"
#include "assets/meshes/mesh.hpp"
#include "render/shader_values.hpp"
#include "world/solids/space3d.hpp"

// One `scene3d` in one frame, as plain data. Places count from the eye, along the scene's axes, so that floats are
// exact where it shows however far the camera has travelled.

namespace phame {

/// What may differ between the instances of one draw call.
struct Paint {
  /// As `Instance::tint`.
  std::uint32_t tint = 0xFFFFFFFF;
  std::uint32_t emissive = 0;
  float specular = 0;
  float shininess = 1;
};

struct SolidInstance {
  /// Of its affine transform.
  std::array<glm::vec4, 3> rows;
  Paint paint;
};

/// What the instances of one draw call share.
struct MeshSurface {
  std::shared_ptr<const Mesh> mesh;
  /// Changes whenever the vertices of a model's bent mesh do.
  std::uint64_t pose = 0;
  /// For a model's mesh: it gives the textures and any cutoff.
  const MeshMaterial* material = nullptr;
  /// Of the texture; 0 is none.
  std::uint32_t sheet = 0;
  Sampler sampler;
  glm::mat3x2 uv_transform{1};
  bool unlit = false;
  bool double_sided = false;
  bool additive = false;
  /// Its texture or shader may give an alpha below 1.
  bool may_be_clear = false;
  ShaderValues shader;
  /// An author's `displace` sees vertices after this. Any other mesh has its size in its instances' transforms.
  Fit fit;
  /// Whether any instance has highlights. `SolidBatcher` finds out.
  bool shines = false;
};

struct SolidDraw {
  /// Which fragments it keeps, of a surface that `may_be_clear`.
  enum class Part : std::uint8_t { all, opaque, translucent };
  enum class Faces : std::uint8_t { front, back, both };

  std::uint32_t surface = 0;
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  Part part = Part::all;
  Faces faces = Faces::front;
  /// Its transforms turn the winding of triangles round.
  bool mirrored = false;
};

/// The shaders' uniform block.
struct SceneValues {
  static constexpr std::size_t max_lights = 16;

  glm::mat4 to_clip{1};
  /// To the shadow map's clip space.
  glm::mat4 to_shadow{1};
  /// Its columns take a point of clip space, with a z of 1, to the direction that is seen there.
  glm::mat3x4 rays{1};
  /// In the scene.
  glm::vec4 eye{0};
  glm::vec4 ambient{0};
  glm::vec4 to_sun{0};
  glm::vec4 sun_color{0};
  glm::vec4 fog_color{0};
  /// Where it begins, and how much thicker it gets in a unit.
  glm::vec4 fog{0};
  /// The size of a texel in the scene and in the map, the depth at which shadows have faded away, and what takes a
  /// normal through `to_shadow` to the change of depth over a texel.
  glm::vec4 shadow{0};
  /// With 1 over the range.
  std::array<glm::vec4, max_lights> light_places{};
  std::array<glm::vec4, max_lights> light_colors{};
  glm::ivec4 light_count{0};
};

struct SceneList {
  SceneValues values;
  /// 0 for none.
  std::uint32_t sky_sheet = 0;
  bool sky_is_cross = false;
  bool antialias = false;
  /// Of the shadow map; 0 for none.
  int shadow_side = 0;

  std::vector<MeshSurface> surfaces;
  std::vector<SolidInstance> instances;
  /// In the order of drawing. The sky comes between the last two.
  std::vector<SolidDraw> shadow_draws;
  std::vector<SolidDraw> opaque_draws;
  std::vector<SolidDraw> blended_draws;
};

}  // namespace phame
