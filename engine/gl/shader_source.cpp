#include "gl/shader_source.hpp"

#include <fmt/core.h>

#include "render/clipping.hpp"
#include "render/styles.hpp"

namespace phame {
namespace {

constexpr const char* shared = R"glsl(
precision highp float;
precision highp int;

uniform highp usampler2D table;
uniform vec2 drawable;
// -1 where the target's first row is its bottom one, else 1.
uniform float downwards;

// Pixels to the left, top, right and bottom edge.
VARYING vec4 edges;
VARYING vec4 fill;
// 0 to add, else 1.
flat VARYING float hides;
flat VARYING float dither;
#if CURVES
// The corners' two radii and the stroke's two widths, in pixels.
flat VARYING vec4 curves;
flat VARYING vec4 stroke_color;
flat VARYING float stroke_hides;
#endif
#if TEXTURE
VARYING vec2 texel;
flat VARYING vec4 texel_limits;
// The mipmap level, 1 for nearest sampling, and 1 for no texture.
flat VARYING vec3 sampling;
uniform vec2 sheet_scale;
#endif
#if POLYGON
// For each side: where it starts, and how far it goes across for each pixel down.
flat VARYING vec4 sides_x;
flat VARYING vec4 sides_y;
flat VARYING vec4 slopes;
// 1 for any other shape.
flat VARYING float least_coverage;
#endif

ivec2 texel_of(uint place) { return ivec2(place % table_width, place / table_width); }
vec4 read(uint place) { return uintBitsToFloat(texelFetch(table, texel_of(place), 0)); }
)glsl";

// It works in the box's own axes, scaled so that a unit is a pixel from an edge, and moved to the drawable's corner.
constexpr const char* vertex = R"glsl(
uniform highp usampler2D instances;
uniform uint first_instance;

// Exact at every quarter turn, which no GPU's sine need be.
vec2 direction(uint turn) {
  uint quarter = (turn + 0x20000000u) >> 30;
  float rest = float(int(turn - (quarter << 30))) * (3.14159265359 / 2147483648.0);
  vec2 along = rest == 0.0 ? vec2(1, 0) : vec2(cos(rest), sin(rest));
  if ((quarter & 1u) != 0u) along = vec2(-along.y, along.x);
  return quarter >= 2u ? -along : along;
}

void main() {
  uint instance = first_instance + uint(gl_InstanceID);
  vec4 position_and_scale = uintBitsToFloat(texelFetch(instances, texel_of(2u * instance), 0));
  // The turn, tint, style and space.
  uvec4 words = texelFetch(instances, texel_of(2u * instance + 1u), 0);
  uint style = words.z & ~additive;
  vec4 box = read(style);
  vec4 details = read(style + 1u);
  uint flags = uint(details.x);
  vec4 tint = vec4(uvec4(words.y, words.y >> 8, words.y >> 16, words.y >> 24) & 255u) / 255.0;
  tint.rgb *= tint.a;
  hides = (words.z & additive) != 0u ? 0.0 : 1.0;

  vec4 parent_axes = read(words.w);
  mat2 parent = mat2(parent_axes.xy, parent_axes.zw);
  vec2 along = direction(words.x);
  vec2 scale = clamp(position_and_scale.zw, -1e15, 1e15);
  mat2 axes = parent * mat2(along, -along.y, along.x);
  float area = abs(determinant(axes));
  vec2 unit = area / vec2(length(axes[1]), length(axes[0]));
  axes = mat2(axes[0] * (sign(scale.x) / unit.x), axes[1] * (sign(scale.y) / unit.y));
  unit *= abs(scale);
  mat2 from_pixels = inverse(axes);
  vec2 pivot = from_pixels * (parent * position_and_scale.xy + read(words.w + 1u).xy);
  vec2 low = box.xy * unit + pivot;
  vec2 high = box.zw * unit + pivot;
  vec2 size = (box.zw - box.xy) * unit;

  // 1 or -1 for each axis of an upright box: whether it runs the same way as the drawable's.
  vec2 sense = sign(vec2(1) * axes);
  bool upright = min(abs(axes[0].x) + abs(axes[1].y), abs(axes[0].y) + abs(axes[1].x)) < 1e-6;
  bool snaps = upright && (flags & snapped) != 0u;
  vec2 first = low;
  vec2 last = high;
  if (snaps) {
    // A box that is thinner than a pixel fades instead of vanishing.
    vec2 missing = max(1.0 - size, 0.0);
    tint *= (1.0 - missing.x) * (1.0 - missing.y);
    first = sense * floor(sense * (low - missing / 2.0) + snap_bias);
    last = sense * floor(sense * (high + missing / 2.0) + snap_bias);
  }
  bvec4 hard = bvec4(flags & uvec4(hard_left, hard_top, hard_right, hard_bottom));
  vec4 fringe = snaps ? vec4(0) : 0.5 - 0.5 * vec4(hard);

  // Cutting the box down to the screen keeps a huge one exact.
  vec2 middle = from_pixels * drawable / 2.0;
  vec2 reach = mat2(abs(from_pixels[0]), abs(from_pixels[1])) * drawable / 2.0 + 1.0;
  vec2 at = mix(first - fringe.xy, last + fringe.zw, bvec2(gl_VertexID & 1, gl_VertexID & 2));
  at = clamp(at, middle - reach, middle + reach);
  vec2 place = (axes * at / drawable * 2.0 - 1.0) * vec2(1, downwards);
  bool shows = min(size.x, size.y) > 0.0 && tint.a > 0.0 && max(abs(place.x), abs(place.y)) < 1e9;
  gl_Position = shows ? vec4(place, 0, 1) : vec4(2, 2, 0, 1);
  edges = mix(min(vec4(at - first, last - at), 1e18), vec4(1), hard);

  // Nearest sampling must break ties as the edges did.
  bool is_nearest = (flags & nearest) != 0u;
  vec2 fraction = (at - (is_nearest ? sense * (snap_bias - 0.5) : vec2(0)) - low) / size;
  if ((flags & flip_x) != 0u) fraction.x = 1.0 - fraction.x;
  if ((flags & flip_y) != 0u) fraction.y = 1.0 - fraction.y;

  bool is_decorated = (flags & decorated) != 0u;
  dither = (flags & dithered) != 0u ? 1.0 / 255.0 : 0.0;
  fill = tint;
  if (is_decorated) fill *= mix(read(style + 2u), read(style + 3u), dot(fraction - 0.5, read(style + 5u).xy) + 0.5);

#if CURVES
  vec2 half_size = (last - first) / 2.0;
  vec2 radii = details.y * unit;
  radii *= min(1.0, min(half_size.x / max(radii.x, 1e-6), half_size.y / max(radii.y, 1e-6)));
  vec2 stroke = details.z * unit;
  if (snaps) stroke = mix(stroke, floor(stroke + 0.5), step(1.0, stroke));
  curves = vec4((flags & ellipse) != 0u ? half_size : radii, stroke);
  stroke_color = is_decorated ? read(style + 4u) * tint : vec4(0);
  // The stroke lies over the fill before the tint fades both.
  stroke_hides = is_decorated ? read(style + 4u).a : 0.0;
#endif

#if TEXTURE
  bool is_textured = (flags & textured) != 0u;
  vec4 cell = is_textured ? read(style + 2u) : vec4(0, 0, 1, 1);
  vec2 density = cell.zw / size;
  float level = is_nearest || !is_textured ? 0.0 : clamp(log2(max(density.x, density.y)) - 0.01, 0.0, details.w);
  // No sample reaches past the cell, on the coarser of the two levels that are read.
  // A sheet of an odd size has fewer and larger texels there than halving gives.
  vec2 sheet_size = round(1.0 / sheet_scale);
  vec2 grain = sheet_size / max(floor(sheet_size / float(1 << int(ceil(level)))), 1.0);
  texel = cell.xy + fraction * cell.zw;
  vec4 grains = vec4(cell.xy, cell.xy + cell.zw) / grain.xyxy;
  texel_limits = vec4(floor(grains.xy + 1e-3) + 0.5, ceil(grains.zw - 1e-3) - 0.5) * grain.xyxy;
  sampling = vec3(level, is_nearest, !is_textured);
#endif

#if POLYGON
  bool is_polygon = (flags & polygon) != 0u;
  least_coverage = is_polygon ? 0.0 : 1.0;
  sides_x = sides_y = slopes = vec4(0);
  if (is_polygon) {
    sides_x = read(style + 2u);
    sides_y = read(style + 3u);
    vec4 falls = sides_y.yzwx - sides_y;
    slopes = (sides_x.yzwx - sides_x) / mix(falls, vec4(1e9), lessThan(abs(falls), vec4(1e-4)));
    // A strip zigzags.
    int corner = gl_VertexID ^ (gl_VertexID >> 1);
    vec2 shaded = vec2(read(style + 4u)[corner], read(style + 5u)[corner]);
    gl_Position = vec4((shaded / drawable * 2.0 - 1.0) * vec2(1, downwards), 0, 1);
  }
#endif
}
)glsl";

constexpr const char* fragment = R"glsl(
uniform sampler2D sheet;
// The background, and 1 where the batch erases down to it.
uniform vec4 erasing;
uniform uint turned_clip;
// Where the start of the target's first row lies in the drawable.
uniform vec2 target_corner;

out vec4 color;

// How much of the pixel a box covers, however thin it is.
float box_coverage(vec4 to_edges) {
  vec4 inside = clamp(to_edges + 0.5, 0.0, 1.0);
  vec2 covered = max(inside.xy + inside.zw - 1.0, 0.0);
  return covered.x * covered.y;
}

#if CURVES
float rounded_coverage(vec4 to_edges, vec2 radii) {
  vec2 inverse_radii = 1.0 / max(radii, 1e-3);
  vec2 outwards = max(radii - min(to_edges.xy, to_edges.zw), 0.0) * inverse_radii;
  // The ellipse's equation over its gradient, which is the distance near the edge.
  float out_by = length(outwards);
  vec2 gradient = outwards * inverse_radii;
  float inside = (1.0 - out_by) * out_by * inversesqrt(max(dot(gradient, gradient), 1e-30));
  bool in_corner = min(outwards.x, outwards.y) > 1e-4 && min(radii.x, radii.y) > 1e-3;
  return min(box_coverage(to_edges), in_corner ? max(inside + 0.5, 0.0) : 1.0);
}
#endif

#if POLYGON
// Each side adds or takes away the part of the pixel that lies to its right.
float polygon_coverage(vec2 pixel) {
  vec4 y = sides_y - pixel.y;
  vec4 enters = clamp(y, -0.5, 0.5);
  vec4 leaves = enters.yzwx;
  // The range of its distance to the pixel's right edge, on its way through the pixel's row.
  vec4 middle = pixel.x + 0.5 - sides_x - ((enters + leaves) * 0.5 - y) * slopes;
  vec4 reach = max(abs((leaves - enters) * slopes) * 0.5, 1.0 / 256.0);
  vec4 near = middle - reach;
  vec4 far = middle + reach;
  vec4 first = clamp(near, 0.0, 1.0);
  vec4 last = clamp(far, 0.0, 1.0);
  vec4 widths = ((last - first) * (last + first) * 0.5 + max(far - max(near, 1.0), 0.0)) / max(far - near, 1e-3);
  return min(abs(dot(widths, leaves - enters)), 1.0);
}
#endif

void main() {
  vec2 pixel = gl_FragCoord.xy * vec2(1, downwards) + target_corner;
  color = fill;
  // Steps of the plastic number's powers spread evenly over any patch of pixels.
  color.rgb += (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) * dither;
#if TEXTURE
  vec2 at = clamp(sampling.y > 0.0 ? floor(texel) + 0.5 : texel, texel_limits.xy, texel_limits.zw);
  color *= max(textureLod(sheet, at * sheet_scale, sampling.x), sampling.z);
#endif

#if CURVES
  float outer = rounded_coverage(edges, curves.xy);
  float ring = max(outer - rounded_coverage(edges - curves.zwzw, curves.xy - curves.zw), 0.0);
  color = color * (outer - ring * stroke_hides) + stroke_color * ring;
#else
  color *= box_coverage(edges);
#endif

#if POLYGON
  color *= max(polygon_coverage(pixel), least_coverage);
#endif

#if TURNED_CLIP
  for (uint clip = turned_clip; clip != 0u;) {
    vec4 a = read(clip);
    vec4 b = read(clip + 1u);
    vec2 along = vec2(dot(a.xy, pixel), dot(b.xy, pixel));
    color *= box_coverage(vec4(along - vec2(a.z, b.z), vec2(a.w, b.w) - along));
    uvec2 outer_clip = uvec2(read(clip + 2u).xy);
    clip = outer_clip.x + outer_clip.y * table_width;
  }
#endif

  color = vec4(erasing.a > 0.0 ? erasing.rgb * color.a : color.rgb, color.a * hides);
}
)glsl";

std::string source(std::uint8_t features, const char* varying, const char* body) {
  std::string text = fmt::format("#version 330 core\n#define VARYING {}\n", varying);
  const auto define = [&](const char* name, std::uint8_t bit) {
    text += fmt::format("#define {} {:d}\n", name, (features & bit) != 0);
  };
  define("CURVES", feature::curves);
  define("TEXTURE", feature::texture);
  define("TURNED_CLIP", feature::turned_clip);
  define("POLYGON", feature::polygon);

  const auto constant = [&](const char* name, std::uint32_t value) {
    text += fmt::format("#define {} {}u\n", name, value);
  };
  constant("table_width", DrawList::table_width);
  constant("additive", Instance::additive);
  constant("snapped", style_flag::snapped);
  constant("hard_left", style_flag::hard_left);
  constant("hard_top", style_flag::hard_top);
  constant("hard_right", style_flag::hard_right);
  constant("hard_bottom", style_flag::hard_bottom);
  constant("ellipse", style_flag::ellipse);
  constant("decorated", style_flag::decorated);
  constant("dithered", style_flag::dithered);
  constant("textured", style_flag::textured);
  constant("nearest", style_flag::nearest);
  constant("flip_x", style_flag::flip_x);
  constant("flip_y", style_flag::flip_y);
  constant("polygon", style_flag::polygon);
  return text + fmt::format("#define snap_bias {}\n", snap_bias) + shared + body;
}

}  // namespace

std::string vertex_shader_source(std::uint8_t features) { return source(features, "out", vertex); }
std::string fragment_shader_source(std::uint8_t features) { return source(features, "in", fragment); }

}  // namespace phame
