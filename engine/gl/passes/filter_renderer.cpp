#include "gl/passes/filter_renderer.hpp"

#include <fmt/core.h>

namespace phame {
namespace {

/// Those of the box shader's table and instances lie between, and stay bound.
constexpr std::array input_units{0, 4};

constexpr const char* step_vertex = R"glsl(#version 330 core
uniform vec4 phame_a;
uniform vec4 phame_b;
uniform vec2 phame_size;
out vec2 phame_at_a;
out vec2 phame_at_b;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(corner * 2.0 - 1.0, 0, 1);
  phame_at_a = corner * phame_size * phame_a.xy + phame_a.zw;
  phame_at_b = corner * phame_size * phame_b.xy + phame_b.zw;
}
)glsl";

constexpr const char* step_prelude = R"glsl(#version 330 core
precision highp float;
precision highp int;
uniform sampler2D uTexture;
uniform sampler2D uOriginal;
in vec2 phame_at_a;
out vec4 phame_color;
)glsl";

constexpr const char* built_in_prelude = R"glsl(
in vec2 phame_at_b;
uniform vec4 values[8];
#define at phame_at_a
vec4 a(vec2 place) { return texture(uTexture, place); }
vec4 b() { return texture(uOriginal, phame_at_b); }
float brightest(vec3 color) { return max(color.r, max(color.g, color.b)); }
vec4 step_color();
void main() { phame_color = step_color(); }
)glsl";

constexpr const char* authored_prelude = R"glsl(
uniform vec2 uTexelSize;
uniform float uTime;
uniform int uPass;
vec4 filterPixel(vec2 uv);
void main() { phame_color = filterPixel(phame_at_a); }
)glsl";

const char* body_of(FilterStep::Shader shader) {
  using enum FilterStep::Shader;
  switch (shader) {
    case backed: return "vec4 color = a(at); return color + values[0] * (1.0 - color.a);";
    case frame:
      return R"glsl(
        vec2 inside = step(0.0, at) * step(at, vec2(1));
        return a(at) * inside.x * inside.y;)glsl";
    case shrink:
      return R"glsl(
        vec2 down = values[0].xy;
        vec2 up = vec2(down.x, -down.y);
        return (a(at - down) + a(at + down) + a(at - up) + a(at + up)) / 4.0;)glsl";
    case average:
      return R"glsl(
        vec4 sum = vec4(0);
        for (int i = 0; i < 16; ++i) sum += a(at + (vec2(i & 3, i >> 2) - 1.5) * values[0].xy);
        return sum / 16.0;)glsl";
    case blocks:
      return R"glsl(
        ivec2 size = textureSize(uTexture, 0);
        return texelFetch(uTexture, clamp(ivec2(at * vec2(size)), ivec2(0), size - 1), 0);)glsl";
    case blur:
      return R"glsl(
        vec4 sum = a(at) * values[0].z;
        for (int i = 1; i <= PAIRS; ++i) {
          vec2 offset = values[0].xy * values[i].x;
          sum += (a(at - offset) + a(at + offset)) * values[i].y;
        }
        return sum;)glsl";
    case brights:
      return R"glsl(
        vec4 sum = vec4(0);
        for (int i = 0; i < 4; ++i) {
          vec4 color = a(at + (vec2(i & 1, i >> 1) * 2.0 - 1.0) * values[0].xy);
          sum += color * clamp((brightest(color.rgb) - values[0].z) * values[0].w, 0.0, 1.0);
        }
        return sum / 4.0;)glsl";
    // Light has no alpha: it is added to whatever is behind.
    case shine: return "return a(at) + vec4(b().rgb * values[0].x, 0);";
    case underlay:
      return R"glsl(
        vec4 color = a(at);
        vec4 shape = b();
        return color + values[0] * min(max(shape.a, brightest(shape.rgb)) * values[1].x, 1.0) * (1.0 - color.a);)glsl";
    case color_matrix:
      return R"glsl(
        vec4 color = a(at);
        vec3 mixed = (mat4(values[0], values[1], values[2], values[3]) * color).rgb;
        // Only what adds light may be brighter than it is opaque.
        float most = brightest(color.rgb) > color.a + 0.01 ? 1.0 : color.a;
        return vec4(clamp(mixed, 0.0, most), color.a) * values[4].x;)glsl";
    case displace:
      return R"glsl(
        vec4 map = b();
        return a(at + (map.rg * 255.0 - map.a * 128.0) / 128.0 * values[0].xy);)glsl";
    case mask: return "return a(at) * mix(values[0].x, values[0].y, b().a);";
    default: return "return a(at);";
  }
}

void name_inputs(const ShaderProgram& program) {
  program.use();
  glUniform1i(program.uniform("uTexture"), input_units[0]);
  glUniform1i(program.uniform("uOriginal"), input_units[1]);
}

}  // namespace

const AuthoredProgram& FilterRenderer::compiled(const ShaderCode& code) {
  if (const auto found = authored_.find(&code); found != authored_.end()) return found->second;
  const std::string source = std::string(step_prelude) + authored_prelude + authored_source(code);
  const AuthoredProgram& made = authored_.try_emplace(&code, code, step_vertex, source).first->second;
  name_inputs(made.program());
  return made;
}

const ShaderProgram& FilterRenderer::built_in(const FilterStep& step) {
  const std::pair name(step.shader, step.shader == FilterStep::Shader::blur ? static_cast<int>(step.values[0].w) : 0);
  if (const auto found = built_in_.find(name); found != built_in_.end()) return found->second;
  const std::string source = fmt::format("{}{}#define PAIRS {}\nvec4 step_color() {{{}\n}}\n", step_prelude,
                                         built_in_prelude, name.second, body_of(step.shader));
  const ShaderProgram& made = built_in_.try_emplace(name, step_vertex, source).first->second;
  name_inputs(made);
  return made;
}

void FilterRenderer::draw(const FilterStep& step, glm::vec2 size, const BindSheet& bind) {
  const bool is_authored = step.shader == FilterStep::Shader::authored;
  const ShaderProgram& program = is_authored ? compiled(*step.authored.code).program() : built_in(step);
  if (is_authored) {
    compiled(*step.authored.code).use(step.authored, bind);
    glUniform2f(program.uniform("uTexelSize"), 1 / size.x, 1 / size.y);
    glUniform1i(program.uniform("uPass"), static_cast<GLint>(step.values[0].x));
  } else {
    program.use();
    glUniform4fv(program.uniform("values"), FilterStep::value_count, &step.values[0].x);
  }
  for (std::size_t i = 0; i < step.inputs.size(); ++i) bind(step.inputs[i].sheet, input_units[i]);
  glUniform4fv(program.uniform("phame_a"), 1, &step.inputs[0].mapping.x);
  glUniform4fv(program.uniform("phame_b"), 1, &step.inputs[1].mapping.x);
  glUniform2f(program.uniform("phame_size"), size.x, size.y);
  glDisable(GL_BLEND);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  glEnable(GL_BLEND);
}

}  // namespace phame
