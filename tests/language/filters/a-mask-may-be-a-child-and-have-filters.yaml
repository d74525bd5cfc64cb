# A child is where it is in the tree, and its blur makes the edge soft.
# ticks: 1
# pixel: 12 32 ffffff
# pixel: 36 32 212121
# pixel: 52 32 000000
phame: 1
window: {size: [64, 64]}
stage:
  - type: quad
    position: 32
    origin: 0.5
    size: 48
    filters: [{type: mask, node: stencil}]
    children:
      - {type: quad, id: stencil, visible: false, position: -64, size: [64, 128], filters: [{type: blur, radius: 4}]}
