# The foot of a tile does not show along the top of a strip that is one tile high.
# ticks: 0
# pixel: 4 10 000000
# pixel: 4 16 ffffff
# pixel: 24 10 000000
# pixel: 44 10 000000
phame: 1
window: {size: [200, 200]}
prefabs:
  Hills: {type: tiled_image, texture: art/hill.png, size: [100, 75], y: 10}
stage:
  - {type: Hills, scale: 0.1}
  - {type: Hills, x: 20, scale: 0.19}
  - {type: Hills, x: 40, scale: 2.3}
