#include "gl/tile_renderer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "render/atlas.hpp"

namespace phame {
namespace {

constexpr const char* tile_vertex = R"glsl(#version 330 core
uniform vec2 drawable;
uniform float downwards;
uniform mat3x2 to_texels;
out vec2 texel;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4((corner * 2.0 - 1.0) * vec2(1, downwards), 0, 1);
  texel = to_texels * vec3(corner * drawable, 1);
}
)glsl";

constexpr const char* tile_fragment = R"glsl(
precision highp float;
precision highp int;

uniform sampler2D atlas;
uniform highp usampler2D cells;
// A cell's size in texels, and one over that.
uniform vec4 cell_size;
uniform vec2 last_cell;
uniform vec4 tints[4];
uniform vec4 backdrop;
#if SMOOTH
uniform vec2 atlas_scale;
uniform float level;
// No sample reaches past its tile.
uniform vec4 texel_limits;
#endif
in vec2 texel;
out vec4 color;

vec4 layer(uint word, vec2 inside, vec4 tint) {
  ivec2 corner = ivec2(word & 0xFFFFu, word >> 16);
#if SMOOTH
  vec4 read = textureLod(atlas, (vec2(corner) + inside) * atlas_scale, level);
#else
  vec4 read = texelFetch(atlas, corner + ivec2(inside), 0);
#endif
  return TINTED != 0 ? read * tint : read;
}

vec4 over(vec4 top, vec4 bottom) { return top + bottom * (1.0 - top.a); }

void main() {
  // A texel's centre is never on a cell's edge, so rounding cannot put the two in different cells.
  vec2 centre = floor(texel) + 0.5;
  vec2 cell = floor(centre * cell_size.zw);
#if SMOOTH
  vec2 inside = clamp(texel - cell * cell_size.xy, texel_limits.xy, texel_limits.zw);
#else
  vec2 inside = centre - cell * cell_size.xy;
#endif
  uvec4 words = texelFetch(cells, ivec2(clamp(cell, vec2(0), last_cell)), 0);
  color = over(layer(words.x, inside, tints[0]), backdrop);
  if (LAYERS > 1) color = over(layer(words.y, inside, tints[1]), color);
  if (LAYERS > 2) color = over(layer(words.z, inside, tints[2]), color);
  if (LAYERS > 3) color = over(layer(words.w, inside, tints[3]), color);
}
)glsl";

}  // namespace

void TileRenderer::upload(std::span<const TilePass> passes) {
  cells_.resize(std::max(cells_.size(), passes.size()));
  for (std::size_t i = 0; i < passes.size(); ++i) {
    const Pixels size = passes[i].grid.cells;
    std::optional<Texture>& texture = cells_[i];
    if (!texture || texture->size().x < size.x || texture->size().y < size.y) {
      constexpr int step = 64;
      texture.emplace(cells_unit_, Texture::Format::words, Pixels(round_up(size.x, step), round_up(size.y, step)));
    }
    texture->write(0, {0, 0}, size, passes[i].corners.data());
  }
}

const ShaderProgram& TileRenderer::program_for(const Variant& variant) {
  if (const auto found = programs_.find(variant); found != programs_.end()) return found->second;
  const auto [layers, is_smooth, is_tinted] = variant;
  const std::string defines = fmt::format(
      "#version 330 core\n#define LAYERS {}\n#define SMOOTH {:d}\n#define TINTED {:d}\n", layers, is_smooth, is_tinted);
  const ShaderProgram& program = programs_.try_emplace(variant, tile_vertex, defines + tile_fragment).first->second;
  program.use();
  glUniform1i(program.uniform("atlas"), atlas_unit_);
  glUniform1i(program.uniform("cells"), cells_unit_);
  return program;
}

void TileRenderer::draw(const TilePass& pass, std::size_t index, const Target& target, Pixels atlas_size) {
  const TilePass::Grid& grid = pass.grid;
  const auto is_tint = [](const glm::vec4& tint) { return tint != glm::vec4(1); };
  const bool is_tinted = std::any_of(pass.tints.begin(), pass.tints.begin() + pass.layers, is_tint);
  const ShaderProgram& program = program_for({pass.layers, grid.is_smooth, is_tinted});
  program.use();
  cells_[index].value().bind();

  const auto set = [&program](const char* name, glm::vec2 value) {
    glUniform2f(program.uniform(name), value.x, value.y);
  };
  const auto set_two = [&program](const char* name, glm::vec2 a, glm::vec2 b) {
    glUniform4f(program.uniform(name), a.x, a.y, b.x, b.y);
  };
  const std::array<glm::vec2, 3> to_texels{grid.to_texels[0], grid.to_texels[1], grid.to_texels[2]};
  glUniformMatrix3x2fv(program.uniform("to_texels"), 1, GL_FALSE, &to_texels[0].x);
  glUniform4fv(program.uniform("tints"), pass.layers, &pass.tints[0].x);
  glUniform1f(program.uniform("level"), static_cast<float>(grid.level));
  glUniform1f(program.uniform("downwards"), target.downwards);
  glUniform4fv(program.uniform("backdrop"), 1, &target.backdrop.x);
  set("drawable", target.drawable);
  set("last_cell", grid.cells - 1);
  set("atlas_scale", 1.0 / Vec2(atlas_size));
  set_two("cell_size", grid.texels, 1.0 / Vec2(grid.texels));
  // On the coarser of the two levels that are read.
  const int grain = 1 << static_cast<int>(std::ceil(grid.level));
  set_two("texel_limits", Vec2(grain / 2.0),
          Vec2(round_up(grid.texels.x, grain), round_up(grid.texels.y, grain)) - grain / 2.0);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace phame
