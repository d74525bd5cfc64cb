# Frames that touch on their page stay apart, magnified or shrunk.
# ticks: 0
# pixel: 0 0 00ff00
# pixel: 79 0 00ff00
# pixel: 0 79 00ff00
# pixel: 79 79 00ff00
# pixel: 100 0 00ff00
# pixel: 110 0 00ff00
# pixel: 112 2 00ff00
phame: 1
include: [_art.yaml]
stage:
  - {type: image, texture: blocks, frame: run_2, scale: 20}
  - {type: image, texture: blocks, frame: run_2, x: 100, size: 1}
  - {type: image, texture: blocks, frame: run_2, x: 110, size: 3}
