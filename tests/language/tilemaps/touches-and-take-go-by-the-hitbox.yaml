# The map is moved and scaled, and the node is not its child. Touching an edge is no overlap.
# ticks: 0
# out: true false
# out: 2 0 <o>
phame: 1
stage:
  - {type: tilemap, id: level, position: [100, 0], scale: 2, legend: {o: {}, x: {}}, rows: [ooox]}
  - {type: quad, id: hand, position: [132, 0], size: [64, 8]}
script:
  - print: ${level.touches(hand, 'o')} ${level.touches(hand, 'x')}
  - print: ${level.take(hand, 'o')} ${level.take(hand, 'o')} <${level.tile_at([0, 0])}>
