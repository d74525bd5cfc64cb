# The shadow of what lies left of the screen falls on it, but only in internal space.
# ticks: 1
# pixel: 12 8 ff0000
# pixel: 12 40 000000
phame: 1
window: {size: [64, 64]}
stage:
  - {type: quad, x: -24, size: 16, filters: [{type: drop_shadow, radius: 0, offset: [28, 0], color: red}]}
  - type: quad
    position: [-24, 32]
    size: 16
    filters: [{type: drop_shadow, radius: 0, offset: [28, 0], color: red, space: external}]
