# `padding` widens an internal space; an external one is the whole screen. A later blur still fades at the edge.
# ticks: 1
# pixel: 13 24 800020
# pixel: 11 24 000040
# pixel: 100 60 000040
# pixel: 96 24 66668d
phame: 1
window: {size: [128, 64]}
stage:
  - type: quad
    size: 1
    filters: [{type: shader, space: external, glsl: 'vec4 filterPixel(vec2 uv) { return vec4(0, 0, 0.25, 1); }'}]
  - type: quad
    position: 16
    size: 16
    filters: [{type: shader, padding: 4, glsl: 'vec4 filterPixel(vec2 uv) { return vec4(0.5, 0, 0, 0.5); }'}]
  - type: quad
    position: [64, 8]
    size: 32
    filters: [{type: shader, glsl: 'vec4 filterPixel(vec2 uv) { return vec4(1); }'}, {type: blur, radius: 2}]
