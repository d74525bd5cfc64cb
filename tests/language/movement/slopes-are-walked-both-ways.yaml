# The box stands on its corner. A slope's high side is a wall, and a low ceiling ends a climb.
# ticks: 0
# out: half way up [16, 32] {left: false, right: false, top: false, bottom: true}
# out: over the hill [70, 40] true
# out: back at a bound [2, 40] true
# out: a jump leaves the hill [60, 23] false
# out: under the ceiling [96, 32] true
# out: from the high side [112, 40] true
phame: 1
include: _tiles.yaml
stage:
  - type: Map
    id: level
    rows: |
      .........
      ......#..
      ./#\../..
      #########
    children: [{type: Box, id: hero, position: [0, 40]}]
script:
  - let hit = level.move(hero, 16, 1)
  - print: half way up ${hero.position} ${hit}
  - {repeat: 54, do: 'hit = level.move(hero, 1, 0.01)'}
  - print: over the hill ${hero.position} ${hit.bottom}
  - level.move(hero, -68, 0)
  - print: back at a bound ${hero.position} ${level.on_ground(hero)}
  - level.move(hero, 34, 0)
  - level.move(hero, 24, -1)
  - print: a jump leaves the hill ${hero.position} ${level.on_ground(hero)}
  - level.move(hero, 10, 100)
  - hit = level.move(hero, 100, 0)
  - print: under the ceiling ${hero.position} ${hit.right}
  - hero.position = vec2(130, 40)
  - hit = level.move(hero, -100, 0)
  - print: from the high side ${hero.position} ${hit.left}
