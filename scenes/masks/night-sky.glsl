// Stars that twinkle, and curtains of northern light.

float scatter(vec2 cell) { return fract(sin(dot(cell, vec2(41.3, 289.1))) * 45758.5); }

float stars(vec2 place) {
  vec2 cell = floor(place / 24.0);
  float luck = scatter(cell);
  vec2 centre = (cell + 0.15 + 0.7 * fract(luck * vec2(17, 131))) * 24.0;
  return smoothstep(1.5, 0.0, distance(place, centre)) * luck * luck * (0.85 + 0.35 * sin(2.0 * uTime + 90.0 * luck));
}

vec3 aurora(vec2 uv) {
  float hem = 0.47 - 0.14 * uv.x + 0.07 * sin(7.0 * uv.x + 0.3 * uTime) + 0.025 * sin(19.0 * uv.x - 0.5 * uTime);
  float above = hem - uv.y;
  float folds = 0.8 + 0.2 * sin(110.0 * uv.x + 14.0 * uv.y + 7.0 * sin(17.0 * uv.x + 0.4 * uTime));
  float light = smoothstep(-0.05, 0.02, above) * exp(-6.5 * max(above, 0.0)) * folds;
  return mix(vec3(0.05, 0.62, 0.42), vec3(0.55, 0.15, 0.85), smoothstep(0.0, 0.28, above)) * light;
}

vec4 filterPixel(vec2 uv) { return vec4(stars(uv * vec2(960, 380)) + aurora(uv), 1); }
