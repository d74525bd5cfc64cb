float scatter(vec2 at) { return fract(sin(dot(at, vec2(12.7, 31.3))) * 437.5); }

// A flat top that falls away to the sea bed, roughened towards its shore.
vec3 displace(vec3 pos, vec3 normal, vec2 uv) {
  vec2 cell = floor(uv * 30.0 + 0.5);
  float angle = atan(pos.z, pos.x + 1e-4);
  float out_by = length(pos.xz) + 0.5 * sin(3.0 * angle + 1.0) + 0.3 * sin(7.0 * angle);
  float height = 1.15 - 2.4 * smoothstep(4.0, 10.5, out_by);
  vec3 jitter = vec3(scatter(cell), scatter(cell + 17.0), scatter(cell + 41.0)) - 0.5;
  return pos + vec3(0, height, 0) + jitter * vec3(0.4, 0.3 * smoothstep(3.0, 6.0, out_by), 0.4);
}

vec4 shade() {
  vec3 normal = flatNormal();
  vec3 color = mix(vec3(0.93, 0.8, 0.58), vec3(0.45, 0.68, 0.33), smoothstep(0.45, 0.6, vPosition.y));
  color = mix(vec3(0.5, 0.44, 0.46), color, smoothstep(0.68, 0.8, normal.y));
  return vec4(color * sceneLight(normal), 1);
}
