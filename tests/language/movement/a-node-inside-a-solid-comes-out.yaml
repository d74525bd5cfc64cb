# The shortest way is taken, but not through another solid. A point does not slip between two tiles.
# ticks: 0
# out: [20, 24] [16, 18] [40, 32]
phame: 1
include: _tiles.yaml
stage:
  - type: Map
    id: level
    rows: |
      #...
      #...
      ####
    children:
      - {type: Box, id: sunk, position: [20, 31]}
      - {type: Box, id: wedged, position: [13, 18]}
      - {id: dot, position: [32, 0]}
script:
  - level.move(sunk, 0, 5)
  - level.move(wedged, -1, 0)
  - level.move(dot, 0, 100)
  - level.move(dot, 8, 0)
  - print: ${sunk.position} ${wedged.position} ${dot.position}
