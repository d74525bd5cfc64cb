# _corners.png is 2 by 2: red and lime above blue and white.
# None, x, y and both; the last has its pivot off the corner, and still stays in its box.
# ticks: 1
# pixel: 8 8 ff0000
# pixel: 24 8 00ff00
# pixel: 40 8 00ff00
# pixel: 56 8 ff0000
# pixel: 40 24 ffffff
# pixel: 8 40 0000ff
# pixel: 8 56 ff0000
# pixel: 24 56 00ff00
# pixel: 33 33 ffffff
# pixel: 62 62 ff0000
# pixel: 62 33 0000ff
phame: 1
window: {size: [64, 64], pixel_art: true}
prefabs:
  Corners: {type: image, texture: _corners.png, size: 32}
stage:
  - {type: Corners}
  - {type: Corners, x: 32, flip_x: true}
  - {type: Corners, y: 32, flip_y: true}
  - {type: Corners, position: [40, 40], origin: 0.25, flip_x: true, flip_y: true}
