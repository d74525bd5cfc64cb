# ticks: 30
# out: [58, -28]
# out: [63, -28]
phame: 1
include: _tiles.yaml
stage:
  - type: Map
    id: level
    rows: '.'
    children:
      - {type: Slab, id: a}
      - {type: Slab, id: b, x: 32}
      - {type: Box, id: rider, position: [28, -20]}
script:
  - level.move(rider, 0, 50)
  - {tween: {a.position: [30, -20], b.position: [62, -20]}, in: 0.25}
  - print: ${round(rider.position)}
  - wait: 0
  - a.x += 5
  - b.x += 5
  - print: ${round(rider.position)}
