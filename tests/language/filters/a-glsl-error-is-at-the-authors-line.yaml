# They are all found before the game runs, whether or not they would be drawn.
# status: 2
# kind: _broken.glsl:5 bad-glsl
# kind: 19 bad-glsl
# error: 19 amuont
# kind: 21 bad-glsl
# error: 21 filterPixel
phame: 1
prefabs:
  Unused: {filters: [{type: shader, glsl: _broken.glsl}]}
filters:
  - type: shader
    uniforms: {amount: 1}
    glsl: |
      // A comment.

      vec4 filterPixel(vec2 uv) {
        vec4 color = texture(uTexture, uv) * amount;
        return color * amuont;
      }
  - {type: shader, glsl: 'vec4 filterPixel(vec3 place) { return vec4(1); }'}
script: {print: never}
