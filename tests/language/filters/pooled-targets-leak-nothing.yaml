# A shader that discards, and a node that is mostly clear, follow full ones of the same size.
# ticks: 1
# pixel: 8 8 ff0000
# pixel: 24 8 0000ff
# pixel: 40 8 0000ff
# pixel: 34 2 00ff00
# args: --render
phame: 1
window: {size: [64, 64], background: blue}
prefabs:
  Twice: {size: 16, filters: [{type: color_matrix}, {type: color_matrix}]}
stage:
  - type: quad
    size: 16
    color: red
    filters: [{type: shader, passes: 3, glsl: 'vec4 filterPixel(vec2 uv) { return texture(uTexture, uv); }'}]
  - {type: quad, x: 16, size: 16, filters: [{type: shader, glsl: 'vec4 filterPixel(vec2 uv) { if (uv.x < 2.0) discard; return vec4(1); }'}]}
  - {type: Twice, y: 32, children: [{type: quad, size: 16, color: red}]}
  - {type: Twice, x: 32, children: [{type: quad, size: 4, color: lime}]}
