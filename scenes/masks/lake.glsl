// Ripples that widen towards the viewer, over water that darkens.

uniform vec3 deep;

vec4 filterPixel(vec2 uv) {
  // An internal filter sees the picture before it is flipped, so the shore is at the bottom.
  float near = 1.0 - uv.y;
  float far = 1.0 / (near + 0.25);
  float wave = sin(60.0 * far + 1.6 * uTime + 2.0 * sin(9.0 * uv.x + 11.0 * far));
  vec3 mirrored = texture(uTexture, uv + wave * vec2(0.006, 0.008) * (near + 0.08)).rgb;
  return vec4(mix(mirrored * (0.88 + 0.04 * wave), deep, 0.8 * near * near), 1);
}
