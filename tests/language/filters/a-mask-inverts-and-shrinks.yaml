# With a scale factor of 1/8, the edge is spread over 8 pixels.
# ticks: 1
# pixel: 8 8 000000
# pixel: 56 8 ffffff
# pixel: 31 8 000000
# pixel: 32 8 ffffff
# pixel: 8 40 ffffff
# pixel: 30 40 afafaf
# pixel: 33 40 505050
# pixel: 40 40 000000
phame: 1
window: {size: [64, 64], pixel_art: true}
stage:
  - {type: quad, id: half, size: 32, visible: false}
  - {type: quad, size: [64, 32], filters: [{type: mask, texture: _left-half-32.png, invert: true}]}
  - {type: quad, y: 32, size: [64, 32], filters: [{type: mask, node: half, scale_factor: 0.125}]}
