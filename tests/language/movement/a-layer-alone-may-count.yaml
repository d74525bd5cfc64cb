# status: 1
# out: 100 8 false true
# out: 1 0
# kind: 19 bad-operand
phame: 1
stage:
  - {type: tilemap, id: level, map: _layers.tmx, children: [{type: quad, id: hero, size: 8}]}
script:
  - level.move(hero, 100, 0, 'floor')
  - let through = hero.x
  - hero.x = 0
  - level.move(hero, 100, 100)
  - print: ${through} ${hero.x} ${level.on_ground(hero, 'wall')} ${level.on_ground(hero, 'floor')}
  - let over_the_floor = level.find_path([8, 8], [24, 8], 'floor')
  - let into_the_wall = level.find_path([8, 8], [24, 8])
  - print: ${len(over_the_floor)} ${len(into_the_wall)}
  - let name = 'roof'
  - wait: 0
  - level.move(hero, 1, 1, name)
