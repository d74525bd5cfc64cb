# A changed cell shows, though the picture was cached.
# ticks: 1
# pixel: 4 4 00ffff
# pixel: 12 4 000000
# pixel: 4 12 000000
# pixel: 12 12 00ffff
# pixel: 44 44 00ffff
# pixel: 52 44 00ffff
# pixel: 44 52 000000
# args: --render
phame: 1
window: {size: [64, 64]}
prefabs:
  Map: {type: tilemap, tile_size: 8, rows: ['#.', '.#'], legend: {'#': {color: red}}}
stage:
  - {type: Map, filters: [{type: color_matrix, invert: 1}]}
  - {type: Map, id: changed, position: 40, filters: [{type: color_matrix, invert: 1, space: external}]}
script:
  - wait: 0
  - changed.set_tile([1, 0], '#')
