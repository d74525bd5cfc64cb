// Ripples that widen towards the viewer, over water that darkens.

uniform vec3 deep;

vec4 filterPixel(vec2 uv) {
  float distance = 1.0 / (uv.y + 0.25);
  float wave = sin(60.0 * distance + 1.6 * uTime + 2.0 * sin(9.0 * uv.x + 11.0 * distance));
  vec3 mirrored = texture(uTexture, uv + wave * vec2(0.006, 0.008) * (uv.y + 0.08)).rgb;
  return vec4(mix(mirrored * (0.95 + 0.05 * wave), deep, 0.65 * uv.y * uv.y), 1);
}
