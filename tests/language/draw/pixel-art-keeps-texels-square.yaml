# _corners.png is 2 by 2: red and lime above blue and white.
# ticks: 1
# pixel: 0 0 ff0000
# pixel: 31 31 ff0000
# pixel: 32 31 00ff00
# pixel: 31 32 0000ff
# pixel: 32 32 ffffff
# pixel: 63 63 ffffff
phame: 1
window: {size: [64, 64], pixel_art: true}
stage:
  - {type: image, texture: _corners.png, size: 64}
