# A tiled image repeats one frame within its box, moved by its offset.
# ticks: 0
# pixel: 0 0 ff0000
# pixel: 2 2 0000ff
# pixel: 6 0 ff0000
# pixel: 20 8 0000ff
# pixel: 21 8 000000
# pixel: 0 20 00ff00
# pixel: 3 20 ff0000
# pixel: 4 20 ff0000
# pixel: 5 20 00ff00
# pixel: 11 41 ff00ff
# pixel: 14 48 00ffff
# pixel: 10 41 000000
# pixel: 0 60 0000ff
# pixel: 99 79 0000ff
phame: 1
include: [_art.yaml]
stage:
  - {type: tiled_image, texture: panel, size: [21, 12]}
  - {type: tiled_image, texture: panel, y: 20, size: [21, 12], offset: [-3, 600]}
  - {type: tiled_image, texture: blocks, frame: flag, y: 40, size: [16, 12]}
  - {type: tiled_image, texture: blocks, frame: run_10, y: 60, size: [10, 2], scale: 10}
