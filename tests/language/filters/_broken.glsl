/* A comment
   of two lines. */
vec4 filterPixel(vec2 uv) {
  return vec4(1)
}
