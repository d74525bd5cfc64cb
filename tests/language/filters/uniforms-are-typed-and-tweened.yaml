# They are declared by the GLSL, or else by their values. Each instance has its own.
# ticks: 3
# pixel: 8 8 804000
# pixel: 24 8 402000
# pixel: 36 8 00ff80
# pixel: 44 8 000080
# args: --render
# out: {ink: #ff8000, level: 0.25, count: 2, unset: 0}
phame: 1
window: {size: [64, 64]}
prefabs:
  Painted:
    type: quad
    size: 16
    filters:
      - {type: shader, id: paint, glsl: _paint.glsl, uniforms: {ink: '#ff8000', level: 0.125, count: 2}}
stage:
  - {type: Painted, id: first_one}
  - {type: Painted, x: 16}
  - type: quad
    x: 32
    size: 16
    filters:
      - type: shader
        uniforms: {picture: _left-half-32.png, shift: [0, 0.5], lit: true, tint as color: lime}
        glsl: 'vec4 filterPixel(vec2 uv) { return vec4(tint.rg * texture(picture, uv).a, lit ? shift.y : 0.0, 1); }'
script:
  - {tween: {first_one.paint.uniforms.level: 0.25}, in: 0.05}
  - print: ${first_one.paint.uniforms}
