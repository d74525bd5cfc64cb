// A panorama of the sunset. Its horizon has the colour of the scene's fog.
float scatter(vec2 at) { return fract(sin(dot(at, vec2(12.7, 31.3))) * 437.5); }

float billows(vec2 at) {
  float sum = 0.0;
  for (float weight = 0.5; weight > 0.04; weight /= 2.0) {
    vec2 cell = floor(at);
    vec2 t = smoothstep(0.0, 1.0, at - cell);
    sum += weight * mix(mix(scatter(cell), scatter(cell + vec2(1, 0)), t.x),
                        mix(scatter(cell + vec2(0, 1)), scatter(cell + 1.0), t.x), t.y);
    at = mat2(1.6, 1.2, -1.2, 1.6) * at + 3.0;
  }
  return sum;
}

vec4 filterPixel(vec2 uv) {
  vec2 angles = (uv - 0.5) * vec2(6.2831853, -3.1415927);
  vec3 way = vec3(sin(angles.x) * cos(angles.y), sin(angles.y), -cos(angles.x) * cos(angles.y));
  float up = max(way.y, 0.0);
  float sunward = max(dot(way, normalize(vec3(-0.72, 0.14, -0.58))), 0.0);

  vec3 color = mix(vec3(0.914, 0.643, 0.557), vec3(0.62, 0.42, 0.62), smoothstep(0.0, 0.17, up));
  color = mix(color, vec3(0.13, 0.17, 0.42), smoothstep(0.05, 0.48, up));
  float above = smoothstep(0.0, 0.1, up);
  color += above * (vec3(0.35, 0.22, 0.02) * pow(sunward, 9.0) + vec3(0.3, 0.25, 0.15) * pow(sunward, 250.0));
  color += smoothstep(0.9994, 0.9996, sunward);

  float cloud = billows(way.xz / (up + 0.14) * vec2(1, 1.7) + 5.0);
  vec3 lit = mix(vec3(0.95, 0.6, 0.6), vec3(1, 0.85, 0.55), pow(sunward, 4.0));
  lit = mix(lit, vec3(0.42, 0.3, 0.5), smoothstep(0.56, 0.8, cloud));
  return vec4(mix(color, lit, 0.85 * above * smoothstep(0.48, 0.62, cloud)), 1);
}
