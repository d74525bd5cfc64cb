# A piston pushes a row of crates at any speed. A wall scrapes a rider off, and a jump pushes nothing on its way.
# ticks: 60
# out: pushed 72 80 and on top [73, 16]
# out: passed over 72
# out: scraped off at 136, ground false
# out: lifted to -58
phame: 1
include: _tiles.yaml
stage:
  - type: Map
    id: level
    rows: |
      .........#
      ..........
      ##########
    children:
      - {type: Slab, id: piston, position: [-30, 26]}
      - {type: Box, id: near, position: [10, 24], solid: true}
      - {type: Box, id: far, position: [30, 24], solid: true}
      - {type: Box, id: hat, position: [11, 16]}
      - {type: Slab, id: raft, position: [100, 16]}
      - {type: Box, id: rider, position: [110, 8]}
      - {type: Slab, id: lift, position: [130, 500], one_way: true}
script:
  - {for: box, in: Box, do: 'level.move(box, 0, 1)'}
  - {tween: {piston.x: 40}, in: 0.01}
  - print: pushed ${near.x} ${far.x} and on top ${hat.position}
  - piston.x = 400
  - print: passed over ${near.x}
  - {tween: {raft.x: 200}, in: 0.1}
  - print: scraped off at ${rider.x}, ground ${level.on_ground(rider)}
  - {tween: {lift.y: -50}, in: 0.01}
  - print: lifted to ${rider.y}
