# ticks: 10
# status: 1
# out: static
# kind: 9 bad-body
# error: 9 dynamic
phame: 1
include: [_floor.yaml]
stage:
  - {type: tilemap, id: raft, rows: ['##'], legend: {'#': {solid: true}}, body: {friction: 0}}
  - {type: Crate}
script:
  - wait: 0
  - print: ${raft.body.kind}
  - raft.body.kind = 'dynamic'
