phame: 1
prefabs:
  Coin:
    type: quad
    vars: {worth: 1, glow as color: red, route as list of vec2: [], label: '', shy: false, mate as node: none}
stage:
  - {type: tilemap, id: level, map: maps/input.tmx, children: [{type: quad, id: hero, size: 3}]}
script:
  - let cell = level.cell_at(vec2(5, 5))
  - print: ${level.cells} ${level.tile_at(cell)} ${count(Coin)}
  - wait: 0
  - wait: 0
  - level.move(hero, 9, 9)
  - print: ${level.on_ground(hero)} ${level.find_path(vec2(1, 1), vec2(13, 5))}
