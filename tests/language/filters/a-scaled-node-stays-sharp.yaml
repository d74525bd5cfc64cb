# Neighbouring pixels differ wholly, at 16 times the size and at 100,000 times.
# ticks: 1
# pixel: 31 8 00ffff
# pixel: 32 8 ff00ff
# pixel: 31 48 00ffff
# pixel: 32 48 ff00ff
phame: 1
window: {size: [64, 64]}
prefabs:
  Halves:
    type: quad
    size: [4, 2]
    color: red
    filters: [{type: color_matrix, invert: 1}]
    children: [{type: quad, x: 2, size: 2, color: lime}]
stage:
  - {type: Halves, scale: 16}
  - {type: Halves, position: [32 - 200000, 32], scale: 100000}
