# _corners.png is 2 by 2: red and lime above blue and white.
# Texel centres fall at 16 and 48: pixel 31 is 15.5 / 32 of the way between, or 7c. Nothing bleeds in at the edges.
# ticks: 1
# pixel: 0 0 ff0000
# pixel: 63 0 00ff00
# pixel: 0 63 0000ff
# pixel: 63 63 ffffff
# pixel: 31 4 837c00
# pixel: 4 31 83007c
phame: 1
window: {size: [64, 64]}
stage:
  - {type: image, texture: _corners.png, size: 64}
