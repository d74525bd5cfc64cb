#pragma once

#include <map>
#include <optional>

#include "gl/array_texture.hpp"
#include "gl/authored_program.hpp"
#include "gl/passes/target_pool.hpp"
#include "gl/solids/material_textures.hpp"
#include "gl/solids/mesh_buffers.hpp"
#include "gl/solids/samplers.hpp"
#include "gl/solids/shadow_map.hpp"
#include "render/solids/scene_list.hpp"

namespace phame {

/// Draws 3D scenes: the shadow map, what is opaque, the sky, and what is blended. Each shader is compiled when it is
/// first needed. It leaves GL as 2D drawing wants it.
class SceneRenderer {
 public:
  SceneRenderer();
  ~SceneRenderer() { glDeleteBuffers(1, &values_); }
  SceneRenderer(const SceneRenderer&) = delete;
  SceneRenderer& operator=(const SceneRenderer&) = delete;

  /// Writes every pixel of the target, and returns how many draw calls that took.
  std::uint32_t draw(const SceneList& scene, const Framebuffer& target, TargetPool& pool, const BindSheet& bind);
  /// Throws `GlslError`.
  void check(const ShaderCode& code);

 private:
  enum class Stage : std::uint8_t { shadows, opaque, blended };

  /// The shaders for one material and set of features.
  struct Program {
    Program(std::uint32_t features, const ShaderCode* code);

    std::optional<ShaderProgram> standard;
    std::optional<AuthoredProgram> authored;
    GLint first_instance = -1;
    GLint uv_transform = -1;
    GLint fit = -1;
    GLint mixing = -1;
    GLint material = -1;
  };

  static std::uint32_t features_of(const SceneList& scene, const MeshSurface& surface, Stage stage);
  const Program& program(std::uint32_t features, const ShaderCode* code);
  void draw_all(const SceneList& scene, std::span<const SolidDraw> draws, Stage stage, const BindSheet& bind);
  const Program& use_surface(const SceneList& scene, const MeshSurface& surface, Stage stage, const BindSheet& bind);
  void use_material(const MeshSurface& surface, const Program& chosen);
  void draw_sky(const SceneList& scene);

  VertexArray no_vertices_;
  GLuint values_ = 0;
  ArrayTexture instances_;
  MeshBuffers meshes_;
  MaterialTextures textures_;
  Samplers samplers_;
  /// By side, of which there are five.
  std::map<int, ShadowMap> shadow_maps_;
  std::map<std::pair<std::uint32_t, const ShaderCode*>, Program> programs_;
  std::map<std::uint32_t, ShaderProgram> sky_programs_;
  std::uint32_t draw_calls_ = 0;
};

}  // namespace phame
