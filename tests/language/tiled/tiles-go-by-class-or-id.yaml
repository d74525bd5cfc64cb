# ticks: 0
# out: [4, 2] <grass> <2> <grass> <>
# out: 1 <grass> <0>
# pixel: 5 1 00ff00
# pixel: 4 4 ffffff
phame: 1
include: _coin.yaml
stage:
  - {type: tilemap, id: level, map: maps/level.tmx}
  - {id: hand, x: 5, size: 1}
script:
  - print: ${level.cells} <${level.tile_at([0, 0])}> <${level.tile_at([1, 0])}> <${level.tile_at([1, 0], 'Ground')}> <${level.tile_at([1, 1])}>
  - level.set_tile([1, 1], '0', 'Ground')
  - let taken = level.take(hand, '2')
  - print: ${taken} <${level.tile_at([1, 0])}> <${level.tile_at([1, 1])}>
