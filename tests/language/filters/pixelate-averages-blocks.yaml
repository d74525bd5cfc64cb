# Blocks count from the box's top left.
# ticks: 1
# pixel: 17 17 ff0000
# pixel: 24 17 800080
# pixel: 31 23 800080
# pixel: 33 17 0000ff
# pixel: 15 17 000000
phame: 1
window: {size: [64, 64]}
stage:
  - type: quad
    position: 16
    size: 24
    color: blue
    filters: [{type: pixelate, size: 8}]
    children: [{type: quad, size: [12, 24], color: red}]
