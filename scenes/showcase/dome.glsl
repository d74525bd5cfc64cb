// The upper half of a sphere, with ribs.
vec3 displace(vec3 pos, vec3 normal, vec2 uv) { return vec3(pos.x, max(pos.y, -0.01), pos.z); }

vec4 shade() {
  float rib = smoothstep(0.42, 0.46, abs(fract(vUv.x * 12.0) - 0.5));
  vec3 color = mix(baseColor().rgb, vec3(1, 0.8, 0.4), rib);
  return vec4(color * sceneLight(vNormal) + sceneSpecular(vNormal) * specularStrength(), 1);
}
