// One train of waves: its slope along x and z, and its height.
vec3 wave(vec2 at, vec2 way, float height, float speed) {
  float phase = dot(at, way) + uTime * speed;
  return vec3(way * cos(phase), sin(phase)) * height;
}

vec3 swell(vec2 at) { return wave(at, vec2(0.5, 0.3), 0.09, 1.1) + wave(at, vec2(-0.35, 0.75), 0.06, 1.5); }

vec3 displace(vec3 pos, vec3 normal, vec2 uv) {
  // The grid is drawn in towards the island, where it is seen from close by.
  pos.xz *= mix(0.3, 1.0, length(pos.xz) / 110.0);
  return pos + normal * swell(pos.xz).z;
}

vec4 shade() {
  vec3 from_eye = vPosition - eyePosition();
  vec2 at = vPosition.xz;
  vec3 large = swell(at);
  at += large.xy * 9.0;
  vec3 ripples = wave(at, vec2(2.1, 1.3), 0.022, 2.3) + wave(at, vec2(-1.7, 3.1), 0.014, 2.9);
  ripples += wave(at + ripples.xy * 6.0, vec2(5.3, -2.9), 0.007, 3.7);
  vec2 slope = (large.xy + ripples.xy) / (1.0 + dot(from_eye, from_eye) / 500.0);
  vec3 normal = normalize(vec3(-slope.x, 1, -slope.y));

  float angle = atan(vPosition.z, vPosition.x);
  float offshore = length(vPosition.xz) + 0.5 * sin(3.0 * angle + 1.0) + 0.3 * sin(7.0 * angle) - 7.1;
  vec3 color = mix(vec3(0.2, 0.78, 0.72), vec3(0.03, 0.2, 0.42), smoothstep(0.0, 4.5, offshore));
  float foam = smoothstep(0.7, 0.95, sin(5.0 * offshore + 1.4 * uTime + 40.0 * ripples.z));
  foam *= 1.0 - smoothstep(0.2, 2.4, offshore);
  color = mix(color, vec3(1), 0.7 * foam) * sceneLight(normal);

  vec3 view = normalize(from_eye);
  vec3 mirrored = reflect(view, normal);
  float grazing = pow(1.0 - max(dot(-view, normal), 0.0), 4.0);
  color = mix(color, sceneSky(vec3(mirrored.x, abs(mirrored.y), mirrored.z)), 0.05 + 0.8 * grazing);
  return vec4(color + 0.5 * sceneSpecular(normal), 1);
}
