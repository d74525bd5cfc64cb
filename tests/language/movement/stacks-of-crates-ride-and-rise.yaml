# A pyramid keeps its shape on a raft, however that is moved.
# ticks: 60
# out: true
# out: true [31, -57]
phame: 1
include: _tiles.yaml
prefabs:
  Crate: {type: Box, solid: true, vars: {offset as vec2: 0}}
stage:
  - {type: Map, id: level, rows: '.', children: [{type: Slab, id: raft, width: 80}]}
functions:
  intact():
    - {for: crate, in: Crate, do: 'return false if distance(crate.position, raft.position + crate.offset) > 0.001'}
    - return true
script:
  - repeat: 10
    as: row
    do:
      repeat: 10 - row
      as: i
      do:
        - let at = vec2(row * 4 + i * 8, -8 - row * 8)
        - {spawn: Crate, into: level, with: {position: at, offset: at}, as: crate}
        - level.move(crate, 0, 1)
  - {tween: {raft.position: [50, -30]}, in: 0.2}
  - {tween: {raft.position: [1, 3]}, in: 0.2}
  - print: ${intact()}
  - wait: 0
  - let hit as sides = level.move(raft, 30, -60)
  - print: ${intact() and not hit.top} ${raft.position}
