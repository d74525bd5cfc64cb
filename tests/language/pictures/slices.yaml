# The corners of a sliced image keep their size, and a turned one has no seams.
# ticks: 0
# pixel: 1 1 ff0000
# pixel: 2 1 00ff00
# pixel: 47 1 00ff00
# pixel: 48 1 ff0000
# pixel: 2 2 0000ff
# pixel: 47 27 0000ff
# pixel: 47 28 00ff00
# pixel: 49 29 ff0000
# pixel: 50 29 000000
# pixel: 61 1 ff0000
# pixel: 62 1 00ff00
# pixel: 65 15 0000ff
# pixel: 97 1 00ff00
# pixel: 98 1 ff0000
# pixel: 84 100 ffffff
# pixel: 85 100 ffffff
# pixel: 86 100 ffffff
# pixel: 87 100 ffffff
# pixel: 88 100 ffffff
phame: 1
include: [_art.yaml]
stage:
  - {type: image, texture: panel, slice: 2, size: [50, 30]}
  - {type: image, texture: panel, slice: [2, 0, 2, 0], x: 60, size: [40, 30]}
  - {type: image, texture: sparrow, frame: idle, slice: 1, position: 100, size: 4.5, scale: 12, origin: 0.5, rotation: 0.1}
