# The map is scaled and pivots on its centre, and the node is beside it, with a hitbox of its own.
# ticks: 0
# out: [106, 100] [113, 110] true
# out: [[8, -8]]
phame: 1
include: _tiles.yaml
stage:
  - {type: Map, id: level, position: 100, origin: 0.5, scale: 2, rows: ['#...', '#..#', '#..#', '####']}
  - {type: quad, id: hero, size: 60, origin: 0.5, position: 100, hitbox: [11, 11, 38, 41]}
script:
  - level.move(hero, 3, 0)
  - let first = hero.position
  - level.move(hero, 100, 100)
  - print: ${first} ${hero.position} ${level.on_ground(hero)}
  - print: ${level.find_path([-8, -8], [1, -1])}
