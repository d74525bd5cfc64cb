# The screen's edge is no edge of the picture: not for a backdrop, a panel that lies against it, or an external blur.
# ticks: 1
# pixel: 0 0 ff0000
# pixel: 127 0 ff0000
# pixel: 0 127 00ff00
# pixel: 127 127 0000ff
# pixel: 64 127 ff0000
phame: 1
window: {size: [128, 128]}
stage:
  - {type: quad, position: -2, size: 132, color: red, filters: [{type: blur, radius: 8}]}
  - {type: quad, y: 96, size: 32, color: lime, filters: [{type: blur, radius: 6}]}
  - {type: quad, position: 96, size: 32, color: blue, filters: [{type: blur, radius: 6, space: external}]}
