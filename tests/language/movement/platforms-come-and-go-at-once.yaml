# ticks: 0
# out: 100 32 100 32 100 32 100
phame: 1
include: _tiles.yaml
stage:
  - type: Map
    id: level
    rows: '.'
    children: [{type: Box, id: door, x: 40}, {type: Box, id: hero}]
functions:
  reach():
    - hero.x = 0
    - level.move(hero, 100, 0)
    - return hero.x
script:
  - let seen = [reach()]
  - door.solid = true
  - seen.push(reach())
  - door.reparent(stage)
  - seen.push(reach())
  - door.reparent(level)
  - seen.push(reach())
  - door.solid = false
  - seen.push(reach())
  - {spawn: Slab, into: level, with: {x: 40}, as: wall}
  - seen.push(reach())
  - wall.remove()
  - seen.push(reach())
  - print: ${seen.join(' ')}
