# status: 2
# kind: 10 bad-value
# error: 10 Ground
# kind: 11 bad-value
# error: 11 grass
phame: 1
stage:
  - {type: tilemap, id: level, map: maps/far.tmj}
script:
  - level.set_tile([0, 0], 'grass', 'Gruond')
  - level.set_tile([0, 0], 'gras')
