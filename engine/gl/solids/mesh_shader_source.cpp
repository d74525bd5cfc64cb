#include "gl/solids/mesh_shader_source.hpp"

#include <fmt/core.h>

#include "gl/authored_program.hpp"
#include "render/solids/scene_list.hpp"

// An author's code comes last, and shares a scope with all this. So every name that is not theirs to use starts `ph_`.

namespace phame {
namespace {

/// `SceneValues`, and the sky.
constexpr const char* scene_glsl = R"glsl(
precision highp float;
precision highp int;

layout(std140) uniform ph_scene {
  mat4 ph_to_clip;
  mat4 ph_to_shadow;
  mat3 ph_rays;
  vec4 ph_eye, ph_ambient, ph_to_sun, ph_sun_color, ph_fog_color, ph_fog, ph_shadow;
  vec4 ph_light_places[PH_MAX_LIGHTS];
  vec4 ph_light_colors[PH_MAX_LIGHTS];
  ivec4 ph_light_count;
};
uniform sampler2D ph_sky;

vec4 ph_sky_at(vec3 way) {
#if PH_SKY_CROSS
  vec3 size = abs(way);
  // The place on the face, how far off it is, and its column and row.
  vec3 on = vec3(way.x * -sign(way.z), -way.y, size.z);
  vec2 face = vec2(way.z < 0.0 ? 1 : 3, 1);
  if (size.x > size.z) on = vec3(way.z * sign(way.x), -way.y, size.x), face.x = way.x < 0.0 ? 0.0 : 2.0;
  if (size.y > on.z) on = vec3(way.x, way.z * -sign(way.y), size.y), face = vec2(1, way.y > 0.0 ? 0 : 2);
  float edge = 0.5 - 2.0 / float(textureSize(ph_sky, 0).x);
  return textureLod(ph_sky, (face + 0.5 + clamp(on.xy / on.z / 2.0, -edge, edge)) / vec2(4, 3), 0.0);
#elif PH_SKY_PANORAMA
  float pole = 0.5 / float(textureSize(ph_sky, 0).y);
  float down = clamp(0.5 - atan(way.y, length(way.xz)) / 3.14159265, pole, 1.0 - pole);
  return textureLod(ph_sky, vec2(0.5 + atan(way.x, 1e-20 - way.z) / 6.2831853, down), 0.0);
#else
  return ph_fog_color;
#endif
}
)glsl";

/// What `shade` may use. The vertex shader has it too, since it holds the same author's code.
constexpr const char* material_glsl = R"glsl(
uniform float uTime;
uniform sampler2D ph_texture;

PH_VARYING vec3 ph_from_eye;
PH_VARYING vec3 ph_normal;
PH_VARYING vec2 ph_uv;
PH_VARYING vec4 ph_color;
flat PH_VARYING vec3 ph_emissive;
// The strength and exponent of highlights.
flat PH_VARYING vec2 ph_gloss;
#if PH_MASKED
flat PH_VARYING float ph_opacity;
#endif
#if PH_GLOWS
uniform sampler2D ph_glow_texture;
#endif
// The tint of that texture, and the mask's cutoff.
uniform vec4 ph_material;

vec3 vPosition;
vec3 vNormal;
vec2 vUv;
float ph_sunlight = 1.0;

vec3 ph_unit(vec3 way) { return way * inversesqrt(max(dot(way, way), 1e-36)); }

vec3 eyePosition() { return ph_eye.xyz; }
vec3 sceneSky(vec3 way) { return ph_sky_at(way).rgb; }
vec3 emissiveColor() { return ph_emissive; }
float specularStrength() { return ph_gloss.x; }

vec3 flatNormal() {
  vec3 normal = ph_unit(cross(ph_unit(dFdx(ph_from_eye)), ph_unit(dFdy(ph_from_eye))));
  return dot(normal, ph_from_eye) > 0.0 ? -normal : normal;
}

vec4 baseColor(vec2 uv) {
#if PH_TEXTURED
  vec4 texel = texture(ph_texture, uv);
  // What was added to a render texture has colour and no alpha.
  float alpha = max(max(texel.r, texel.g), max(texel.b, texel.a));
  return ph_color * vec4(texel.rgb / max(alpha, 1e-4), alpha);
#else
  return ph_color;
#endif
}
vec4 baseColor() { return baseColor(vUv); }

// What reaches the fragment of a point light's colour, and from where.
vec3 ph_point_light(int light, out vec3 way) {
  way = ph_light_places[light].xyz - ph_from_eye;
  float away = max(length(way), 1e-9);
  way /= away;
  float left = max(1.0 - away * ph_light_places[light].w, 0.0);
  return ph_light_colors[light].rgb * (left * left);
}

vec3 sceneLight(vec3 normal) {
#if PH_LIT
  vec3 sum = ph_ambient.rgb + ph_sun_color.rgb * (max(dot(normal, ph_to_sun.xyz), 0.0) * ph_sunlight);
#if PH_POINT_LIGHTS
  for (int light = 0; light < ph_light_count.x; ++light) {
    vec3 way;
    vec3 color = ph_point_light(light, way);
    sum += color * max(dot(normal, way), 0.0);
  }
#endif
  return sum;
#else
  return vec3(1);
#endif
}

// It fades in where the light grazes, rather than ending in an edge.
float ph_highlight(vec3 normal, vec3 to_light, vec3 to_eye) {
  float facing = max(dot(normal, ph_unit(to_light + to_eye)), 1e-6);
  return pow(facing, ph_gloss.y) * clamp(8.0 * dot(normal, to_light), 0.0, 1.0);
}

vec3 sceneSpecular(vec3 normal) {
  vec3 sum = vec3(0);
#if PH_LIT
  vec3 to_eye = -ph_unit(ph_from_eye);
  sum = ph_sun_color.rgb * (ph_highlight(normal, ph_to_sun.xyz, to_eye) * ph_sunlight);
#if PH_POINT_LIGHTS
  for (int light = 0; light < ph_light_count.x; ++light) {
    vec3 way;
    vec3 color = ph_point_light(light, way);
    sum += color * ph_highlight(normal, way, to_eye);
  }
#endif
#endif
  return sum;
}

vec4 standardShade(vec3 normal) {
  vec4 color = baseColor();
  color.rgb = color.rgb * sceneLight(normal) + emissiveColor();
#if PH_GLOWS
  color.rgb += texture(ph_glow_texture, vUv).rgb * ph_material.rgb;
#endif
#if PH_SHINES
  color.rgb += sceneSpecular(normal) * specularStrength();
#endif
  return color;
}
)glsl";

/// Stand-ins for what only a fragment shader has.
constexpr const char* vertex_stand_ins = R"glsl(
vec4 ph_read(sampler2D from, vec2 uv) { return textureLod(from, uv, 0.0); }
vec4 ph_read(sampler2D from, vec2 uv, float bias) { return textureLod(from, uv, 0.0); }
#define texture ph_read
#define dFdx(value) (value)
#define dFdy(value) (value)
#define fwidth(value) (value)
#define gl_FragCoord vec4(0)
#define gl_FrontFacing true
#define discard
)glsl";

constexpr const char* mesh_vertex_glsl = R"glsl(
layout(location = 0) in vec3 ph_own_position;
layout(location = 1) in vec3 ph_own_normal;
layout(location = 2) in vec2 ph_own_uv;
layout(location = 3) in vec4 ph_own_color;

uniform highp usampler2D ph_instances;
uniform uint ph_first_instance;
uniform mat3x2 ph_uv_transform;
// The scale and the offset.
uniform vec3 ph_fit[2];

#if PH_DISPLACES
vec3 displace(vec3 pos, vec3 normal, vec2 uv);
#endif

vec4 ph_bytes(uint word) { return vec4(uvec4(word, word >> 8, word >> 16, word >> 24) & 255u) / 255.0; }

// The inverse of the transpose, but for its size. It is still good where a scale is 0.
vec3 ph_turn_normal(mat3 axes, vec3 normal) {
  axes /= max(max(length(axes[0]), length(axes[1])), max(length(axes[2]), 1e-18));
  mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  return ph_unit(cofactors * normal) * (dot(cofactors[0], axes[0]) < 0.0 ? -1.0 : 1.0);
}

void main() {
  uint place = 4u * (ph_first_instance + uint(gl_InstanceID));
  ivec2 at = ivec2(place % PH_TABLE_WIDTH, place / PH_TABLE_WIDTH);
  mat4x3 placement = transpose(mat3x4(uintBitsToFloat(texelFetch(ph_instances, at, 0)),
                                      uintBitsToFloat(texelFetch(ph_instances, at + ivec2(1, 0), 0)),
                                      uintBitsToFloat(texelFetch(ph_instances, at + ivec2(2, 0), 0))));
  uvec4 paint = texelFetch(ph_instances, at + ivec2(3, 0), 0);
  ph_color = ph_bytes(paint.x) * ph_own_color;
#if PH_MASKED
  ph_opacity = ph_bytes(paint.x).a;
#endif
  ph_emissive = ph_bytes(paint.y).rgb;
  ph_gloss = uintBitsToFloat(paint.zw);
  ph_uv = vUv = ph_uv_transform * vec3(ph_own_uv, 1);

  vec3 position = ph_own_position;
  vec3 normal = ph_own_normal;
#if PH_DISPLACES
  position = position * ph_fit[0] + ph_fit[1];
  normal = ph_turn_normal(mat3(ph_fit[0].x, 0, 0, 0, ph_fit[0].y, 0, 0, 0, ph_fit[0].z), normal);
#endif
  ph_normal = vNormal = ph_turn_normal(mat3(placement), normal);
#if PH_DISPLACES
  ph_from_eye = placement * vec4(position, 1);
  vPosition = ph_from_eye + ph_eye.xyz;
  position = displace(position, normal, ph_own_uv);
#endif
  ph_from_eye = placement * vec4(position, 1);
  gl_Position = (PH_FOR_SUN != 0 ? ph_to_shadow : ph_to_clip) * vec4(ph_from_eye, 1);
}
)glsl";

constexpr const char* mesh_fragment_glsl = R"glsl(
uniform highp sampler2DShadow ph_shadow_map;
// The alphas that are kept, from the first up to the second; the least that is written; and 0 to add, else 1.
uniform vec4 ph_mixing;

out vec4 ph_result;

#if PH_SHADES
vec4 shade();
#else
vec4 shade() { return standardShade(vNormal); }
#endif

float ph_find_sunlight() {
  // The point is lifted a little, and the samples around it follow its plane, so that no surface shades itself.
  vec3 normal = PH_DISPLACES != 0 ? flatNormal() : vNormal;
  vec3 at = (ph_to_shadow * vec4(ph_from_eye + normal * (1.5 * ph_shadow.x), 1)).xyz * 0.5 + 0.5;
  vec2 slope = (mat3(ph_to_shadow) * normal).xy * (ph_shadow.w / max(dot(normal, ph_to_sun.xyz), 0.05));
  // A bell five texels wide. Each of three smooth samples each way is placed to weigh two texels.
  vec2 within = fract(at.xy / ph_shadow.y + 0.5);
  vec2 weights[3] = vec2[](4.0 - 3.0 * within, vec2(7), 1.0 + 3.0 * within);
  vec2 places[3] = vec2[]((3.0 - 2.0 * within) / weights[0] - 2.0, (3.0 + within) / 7.0, within / weights[2] + 2.0);
  float sum = 0.0;
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 3; ++x) {
      vec2 by = vec2(places[x].x, places[y].y) - within;
      vec3 tap = vec3(at.xy + by * ph_shadow.y, min(at.z + dot(by, slope), 1.0));
      sum += weights[x].x * weights[y].y * textureLod(ph_shadow_map, tap, 0.0);
    }
  }
  return mix(sum / 144.0, 1.0, smoothstep(0.85, 1.0, 1.0 / (gl_FragCoord.w * ph_shadow.z)));
}

void main() {
  vPosition = ph_from_eye + ph_eye.xyz;
  vNormal = ph_unit(gl_FrontFacing ? ph_normal : -ph_normal);
  vUv = ph_uv;
#if PH_SHADOWED
  ph_sunlight = ph_find_sunlight();
#endif
  vec4 color = clamp(shade(), 0.0, 1.0);
#if PH_MASKED
  if (color.a < ph_material.a * ph_opacity) discard;
  color.a = ph_opacity;
#endif
#if PH_CUTS
  if (color.a < ph_mixing.x || color.a >= ph_mixing.y) discard;
#endif
  color.a = max(color.a, ph_mixing.z);
#if PH_FOGGED
  float fog = clamp((length(ph_from_eye) - ph_fog.x) * ph_fog.y, 0.0, 1.0);
  color.rgb = mix(color.rgb, ph_fog_color.rgb * ph_mixing.w, fog);
#endif
  ph_result = vec4(color.rgb, ph_mixing.w) * color.a;
}
)glsl";

std::string mesh_source(std::uint32_t features, const ShaderCode* code, const char* varying) {
  std::string text = fmt::format("#version 330 core\n#define PH_VARYING {}\n", varying);
  const auto define = [&text](const char* name, bool holds) {
    text += fmt::format("#define PH_{} {:d}\n", name, holds);
  };
  for (std::uint32_t bit = 1; const char* name : {"TEXTURED", "LIT", "SHINES", "POINT_LIGHTS", "SHADOWED", "FOGGED",
                                                  "CUTS", "FOR_SUN", "SKY_PANORAMA", "SKY_CROSS", "MASKED", "GLOWS"}) {
    define(name, (features & bit) != 0);
    bit *= 2;
  }
  define("SHADES", code != nullptr && code->shades);
  define("DISPLACES", code != nullptr && code->displaces);
  return text +
         fmt::format("#define PH_MAX_LIGHTS {}\n#define PH_TABLE_WIDTH {}u\n", SceneValues::max_lights,
                     DrawList::table_width) +
         scene_glsl;
}

}  // namespace

std::string mesh_vertex_source(std::uint32_t features, const ShaderCode* code) {
  return mesh_source(features, code, "out") + vertex_stand_ins + material_glsl + mesh_vertex_glsl +
         (code != nullptr && code->displaces ? authored_source(*code) : "");
}

std::string mesh_fragment_source(std::uint32_t features, const ShaderCode* code) {
  return mesh_source(features, code, "in") + material_glsl + mesh_fragment_glsl +
         (code != nullptr ? authored_source(*code) : "");
}

std::string sky_vertex_source() {
  return mesh_source(0, nullptr, "out") + R"glsl(
out vec3 way;
void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 1, 1);
  way = ph_rays * gl_Position.xyz;
}
)glsl";
}

std::string sky_fragment_source(std::uint32_t features) {
  return mesh_source(features, nullptr, "in") + R"glsl(
in vec3 way;
out vec4 color;
void main() { color = ph_sky_at(way); }
)glsl";
}

}  // namespace phame
