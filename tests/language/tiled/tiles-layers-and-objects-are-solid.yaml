# A box falls and then rises through a solid tile, a plain one, a one-way layer and a solid object.
# ticks: 0
# out: 2 8
# out: 20 0
# out: 2 0
# out: 3 7
phame: 1
stage:
  - {type: tilemap, id: level, map: maps/floors.tmx, children: [{id: box, size: 2}]}
script:
  repeat: 4
  as: column
  do:
    - box.position = [4 * column + 1, 0]
    - level.move(box, 0, 20)
    - let landed = box.y
    - box.y = 20
    - level.move(box, 0, -20)
    - print: ${landed} ${box.y}
