# ticks: 10
# status: 2
# kind: 26 bad-body
# error: 26 pixel thick
# kind: 27 bad-body
# error: 27 pixel thick
# kind: 28 bad-body
# error: 28 pixel thick
# kind: 29 bad-body
# error: 29 pixel thick
# kind: 30 bad-body
# error: 30 either end
# kind: 31 bad-body
# error: 31 either end
# kind: 32 bad-body
# error: 32 polygon
# kind: 33 bad-body
# error: 33 polygon
# kind: 34 bad-body
# error: 34 dynamic
# kind: 35 bad-body
# error: 35 tiles
phame: 1
include: [_floor.yaml]
stage:
  - {type: quad, size: [200, 0.9], body: {kind: static}}
  - {type: Crate, width: 0.5}
  - {type: Ball, radius: 0.4}
  - {type: Crate, hitbox: [0, 0, 40, 0.5]}
  - {type: quad, size: 20, children: [{type: hinge}]}
  - {type: distance_joint, to_point: [9, 9]}
  - {type: Crate, body: {shape: circle, points: [[0, 0], [9, 0], [0, 9]]}}
  - {type: Crate, body: {shape: box, points: [[0, 0], [9, 0], [0, 9]]}}
  - {type: tilemap, rows: ['#'], body: {kind: dynamic}}
  - {type: tilemap, rows: ['#'], body: {shape: circle}}
  - {scale: 64, children: [{type: Crate, size: 0.5}]}
