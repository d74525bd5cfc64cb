# status: 2
# kind: 33 unknown-type
# error: 33 filters
# kind: 36 unknown-type
# error: 36 'blur'
# kind: 37 unknown-type
# error: 37 color_matrix
# kind: 38 missing-key
# error: 38 type
# kind: 39 wrong-shape
# kind: 40 unknown-key
# error: 40 'radius'
# kind: 41 unknown-key
# kind: 42 bad-value
# error: 42 external
# kind: 43 missing-key
# error: 43 texture
# kind: 44 missing-key
# error: 44 glsl
# kind: 45 unreadable-file
# error: 45 missing.glsl
# kind: 46 bad-glsl
# error: 46 filterPixel
# kind: 47 unknown-key
# error: 47 'level'
# kind: 48 wrong-shape
# kind: 49 bad-name
# kind: 53 bad-glsl
# error: 53 array
# kind: 57 unknown-member
phame: 1
stage:
  - type: blur
  - type: quad
    filters:
      - {type: blurr, id: soft, radius: 2}
      - {type: greyscale}
      - {radius: 2}
      - blur
      - {type: blur, raduis: 2}
      - {type: glow, x: 2}
      - {type: blur, space: outer}
      - {type: mask}
      - {type: shader}
      - {type: shader, glsl: missing.glsl}
      - {type: shader, glsl: 'void main() {}'}
      - {type: shader, glsl: _paint.glsl, uniforms: {levle: 1}}
      - {type: shader, glsl: _paint.glsl, uniforms: {level: [1, 2]}}
      - {type: shader, glsl: _paint.glsl, uniforms: {uTime: 1}}
      - type: shader
        glsl: |
          vec4 filterPixel(vec2 uv);
          uniform float weights[3];
      - {type: pixelate, id: blocks}
script:
  - soft.radius = 1
  - blocks.radius = 1
