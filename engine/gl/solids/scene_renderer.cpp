#include "gl/solids/scene_renderer.hpp"

#include "gl/solids/mesh_shader_source.hpp"

namespace phame {
namespace {

constexpr int surface_unit = 0;
constexpr int sky_unit = 4;
// These two stay bound.
constexpr int solid_instances_unit = 5;
constexpr int shadow_unit = 6;
constexpr int glow_unit = Texture::spare_unit;
static_assert(shadow_unit < Texture::spare_unit && sizeof(SolidInstance) == 4 * sizeof(Texel));

constexpr int smoothing_samples = 4;

std::uint32_t sky_feature(const SceneList& scene) {
  return scene.sky_sheet == 0 ? 0 : scene.sky_is_cross ? mesh_feature::sky_cross : mesh_feature::sky_panorama;
}

std::uint32_t material_features(const MeshMaterial* material) {
  if (material == nullptr) return 0;
  return (material->texture ? mesh_feature::textured : 0) |
         (material->alpha_mode == AlphaMode::mask ? mesh_feature::masked : 0) |
         (material->emissive_texture && !material->unlit ? mesh_feature::glows : 0);
}

void set_units(const ShaderProgram& program) {
  program.use();
  glUniform1i(program.uniform("ph_instances"), solid_instances_unit);
  glUniform1i(program.uniform("ph_texture"), surface_unit);
  glUniform1i(program.uniform("ph_glow_texture"), glow_unit);
  glUniform1i(program.uniform("ph_sky"), sky_unit);
  glUniform1i(program.uniform("ph_shadow_map"), shadow_unit);
}

void set_faces(const SolidDraw& draw) {
  (draw.faces == SolidDraw::Faces::both ? glDisable : glEnable)(GL_CULL_FACE);
  glCullFace(draw.faces == SolidDraw::Faces::back ? GL_FRONT : GL_BACK);
  // A framebuffer's first row is its top one, which mirrors everything.
  glFrontFace(draw.mirrored ? GL_CCW : GL_CW);
}

}  // namespace

SceneRenderer::Program::Program(std::uint32_t features, const ShaderCode* code) {
  const std::string vertex = mesh_vertex_source(features, code);
  const std::string fragment = mesh_fragment_source(features, code);
  const ShaderProgram& program =
      code != nullptr ? authored.emplace(*code, vertex, fragment).program() : standard.emplace(vertex, fragment);
  set_units(program);
  first_instance = program.uniform("ph_first_instance");
  uv_transform = program.uniform("ph_uv_transform");
  fit = program.uniform("ph_fit");
  mixing = program.uniform("ph_mixing");
  material = program.uniform("ph_material");
}

SceneRenderer::SceneRenderer() : instances_(solid_instances_unit) { glGenBuffers(1, &values_); }

const SceneRenderer::Program& SceneRenderer::program(std::uint32_t features, const ShaderCode* code) {
  return programs_.try_emplace({features, code}, features, code).first->second;
}

void SceneRenderer::check(const ShaderCode& code) { program(mesh_feature::lit, &code); }

std::uint32_t SceneRenderer::draw(const SceneList& scene, const Framebuffer& target, TargetPool& pool,
                                  const BindSheet& bind) {
  draw_calls_ = 0;
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, values_);
  glBufferData(GL_UNIFORM_BUFFER, sizeof scene.values, &scene.values, GL_STREAM_DRAW);
  instances_.write(std::as_bytes(std::span(scene.instances)));
  if (scene.sky_sheet != 0) bind(scene.sky_sheet, sky_unit);
  glDisable(GL_BLEND);
  glEnable(GL_DEPTH_TEST);

  if (scene.shadow_side != 0) {
    shadow_maps_.try_emplace(scene.shadow_side, shadow_unit, scene.shadow_side).first->second.clear();
    draw_all(scene, scene.shadow_draws, Stage::shadows, bind);
  }
  Target deep =
      pool.take({.size = target.size(), .has_depth = true, .samples = scene.antialias ? smoothing_samples : 1});
  deep->clear();
  draw_all(scene, scene.opaque_draws, Stage::opaque, bind);
  glDepthMask(GL_FALSE);
  if (scene.sky_sheet != 0) draw_sky(scene);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  draw_all(scene, scene.blended_draws, Stage::blended, bind);

  glDepthMask(GL_TRUE);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  glBindSampler(surface_unit, 0);
  no_vertices_.bind();
  deep->copy_to(target);
  pool.give_back(std::move(deep));
  meshes_.end_scene();
  return draw_calls_;
}

std::uint32_t SceneRenderer::features_of(const SceneList& scene, const MeshSurface& surface, Stage stage) {
  using namespace mesh_feature;  // NOLINT(google-build-using-namespace)
  const auto when = [](bool holds, std::uint32_t bits) { return holds ? bits : 0; };
  const bool is_authored = surface.shader.code != nullptr;
  const std::uint32_t always = when(surface.may_be_clear, cuts) | when(surface.sheet != 0, textured) |
                               when(is_authored, sky_feature(scene)) | material_features(surface.material);
  if (stage == Stage::shadows) return for_sun | when((always & (cuts | masked)) != 0 || is_authored, always & ~glows);
  const std::uint32_t lighting = lit | when(surface.shines, shines) | when(scene.shadow_side != 0, shadowed) |
                                 when(scene.values.light_count.x != 0, point_lights);
  return always | when(!surface.unlit, lighting) | when(scene.values.fog.y != 0, fogged);
}

const SceneRenderer::Program& SceneRenderer::use_surface(const SceneList& scene, const MeshSurface& surface,
                                                         Stage stage, const BindSheet& bind) {
  if (surface.sheet != 0) {
    bind(surface.sheet, surface_unit);
    samplers_.bind(surface.sampler, surface_unit);
  }
  const Program& chosen = program(features_of(scene, surface, stage), surface.shader.code);
  if (chosen.authored) chosen.authored->use(surface.shader, bind);
  if (chosen.standard) chosen.standard->use();
  const std::array<glm::vec3, 2> fit{surface.fit.scale, surface.fit.offset};
  glUniform3fv(chosen.fit, fit.size(), &fit[0].x);
  glUniformMatrix3x2fv(chosen.uv_transform, 1, GL_FALSE, &surface.uv_transform[0].x);
  if (surface.material != nullptr) use_material(surface, chosen);
  meshes_.bind(surface.mesh, surface.pose);
  return chosen;
}

void SceneRenderer::use_material(const MeshSurface& surface, const Program& chosen) {
  const MeshMaterial& material = *surface.material;
  for (const auto& [image, unit] :
       {std::pair(&material.texture, surface_unit), std::pair(&material.emissive_texture, glow_unit)}) {
    if (*image == nullptr) continue;
    textures_.bind(*image, unit);
    samplers_.bind(surface.sampler, unit);
  }
  const glm::vec4 values(material.emissive, material.alpha_cutoff / std::max(material.color.a, 1e-9));
  glUniform4fv(chosen.material, 1, &values.x);
}

void SceneRenderer::draw_all(const SceneList& scene, std::span<const SolidDraw> draws, Stage stage,
                             const BindSheet& bind) {
  constexpr float opaque = 254.5F / 255;
  const Program* chosen = nullptr;
  for (const MeshSurface* last = nullptr; const SolidDraw& draw : draws) {
    const MeshSurface& surface = scene.surfaces[draw.surface];
    if (&surface != last) chosen = &use_surface(scene, surface, stage, bind);
    last = &surface;
    const bool is_rest = draw.part == SolidDraw::Part::translucent;
    const float least = stage == Stage::shadows ? 0.5F : stage == Stage::opaque ? opaque : 0;
    glUniform4f(chosen->mixing, least, is_rest ? opaque : 2, stage == Stage::opaque ? 1 : 0, surface.additive ? 0 : 1);
    glUniform1ui(chosen->first_instance, draw.first);
    // The depth test then spares shading again what was found opaque.
    glDepthFunc(is_rest ? GL_LESS : GL_LEQUAL);
    set_faces(draw);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(surface.mesh->indices.size()), GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(draw.count));
    ++draw_calls_;
  }
}

void SceneRenderer::draw_sky(const SceneList& scene) {
  const std::uint32_t features = sky_feature(scene);
  if (!sky_programs_.contains(features)) {
    set_units(sky_programs_.try_emplace(features, sky_vertex_source(), sky_fragment_source(features)).first->second);
  }
  sky_programs_.at(features).use();
  no_vertices_.bind();
  glDisable(GL_CULL_FACE);
  glDepthFunc(GL_LEQUAL);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  ++draw_calls_;
}

}  // namespace phame
