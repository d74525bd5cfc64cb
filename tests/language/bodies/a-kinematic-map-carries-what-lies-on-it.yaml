# ticks: 600
# out: done
phame: 1
include: [_floor.yaml]
stage:
  - {type: tilemap, id: raft, y: 100, rows: ['######'], legend: {'#': {solid: true}}, body: {kind: kinematic}}
  - {type: Crate, id: crate, position: [48, 80]}
script:
  - until: crate.is_asleep()
  - raft.velocity = vec2(30, -20)
  - wait: 2
  - expect: distance(crate.position - raft.position, vec2(47, -20)) < 1
  - print: done
  - quit()
