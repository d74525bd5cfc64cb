# `position` is two stores, and the platform is never at the new x with the old y.
# ticks: 0
# out: [104, 0] [104, 192]
phame: 1
include: _tiles.yaml
stage:
  - type: Map
    id: level
    rows: '.'
    children:
      - {type: Slab, id: raft}
      - {type: Box, id: bystander, x: 104}
      - {type: Box, id: rider, position: [4, -8]}
script:
  - {for: box, in: Box, do: 'level.move(box, 0, 0)'}
  - raft.position = vec2(100, 200)
  - print: ${bystander.position} ${rider.position}
