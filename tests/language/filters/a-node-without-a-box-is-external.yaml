# The mask stretches over the screen, though the group is moved and turned.
# ticks: 1
# pixel: 26 32 ff0000
# pixel: 36 32 0000ff
phame: 1
window: {size: [64, 64], background: blue}
stage:
  - position: [40, 32]
    rotation: 180deg
    filters: [{type: mask, texture: _left-half-64.png}]
    children: [{type: quad, size: [40, 32], origin: 0.5, color: red}]
