# ticks: 0
# out: on the tile 8
# out: on the platform 32
# out: on the floor 56 true
# out: past the stair [40, 56], and up it [40, 40]
phame: 1
include: _tiles.yaml
stage:
  - type: Map
    id: level
    rows: |
      ...
      =..
      ...
      ..s
      ###
    children: [{type: Box, id: hero}, {type: Slab, y: 40, width: 8, one_way: true}]
script:
  - level.move(hero, 0, 100)
  - print: on the tile ${hero.y}
  - level.move(hero, 0, 0.5, drop = true)
  - level.move(hero, 0, 100)
  - print: on the platform ${hero.y}
  - let hit = level.move(hero, 0, 100, drop = true)
  - print: on the floor ${hero.y} ${hit.bottom}
  - level.move(hero, 40, 1, drop = true)
  - let past = hero.position
  - level.move(hero, -30, 1)
  - level.move(hero, 30, 1)
  - print: past the stair ${past}, and up it ${hero.position}
