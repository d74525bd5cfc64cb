# Stacks of ten boxes on a tray that rises and falls, so that none of them may sleep.
phame: 1
include: ../_common.yaml
vars: {n: 1000}
prefabs:
  Crate: {type: quad, size: 40, origin: 0.5, body: {}}
stage:
  - type: quad
    position: [0, 700]
    size: 20
    body: {kind: kinematic}
    script:
      - width = 6 * n + 120
      - each_tick: y = 690 + 10 * cos(time)
script:
  repeat: n
  as: i
  do: {spawn: Crate, with: {x: 60 + 60 * (i // 10), y: 680 - 40 * (i % 10)}}
