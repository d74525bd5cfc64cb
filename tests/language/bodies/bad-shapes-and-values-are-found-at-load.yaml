# ticks: 10
# status: 2
# kind: 32 bad-body
# error: 32 3 to 8
# kind: 33 bad-body
# error: 33 line
# kind: 34 bad-body
# error: 34 twice
# kind: 35 bad-body
# error: 35 convex
# kind: 36 bad-body
# error: 36 convex
# kind: 37 bad-body
# error: 37 million
# kind: 38 bad-body
# error: 38 points
# kind: 39 bad-body
# error: 39 area
# kind: 40 bad-body
# error: 40 area
# kind: 41 bad-body
# error: 41 area
# kind: 42 bad-body
# error: 42 density
# kind: 43 bad-body
# error: 43 whole
# kind: 44 bad-body
# error: 44 31
phame: 1
include: [_floor.yaml]
stage:
  - {body: {points: [[0, 0], [9, 9]]}}
  - {body: {points: [[0, 0], [9, 9], [18, 18]]}}
  - {body: {points: [[0, 0], [9, 0], [9, 9], [0, 0]]}}
  - {body: {points: [[0, 0], [20, 0], [10, 5], [10, 20]]}}
  - {body: {points: [[0, 0], [20, 20], [20, 0], [0, 20]]}}
  - {body: {points: [[0, 0], [1e9, 0], [0, 9]]}}
  - {body: {shape: [[0, 0], [9, 0], [0, 9]]}, size: 9}
  - {type: quad, body: {}}
  - {type: Crate, height: 0}
  - {type: circle, body: {}}
  - {type: Crate, body: {density: -1}}
  - {type: Crate, body: {layer: 1.5}}
  - {type: Crate, body: {ignores: [32]}}
