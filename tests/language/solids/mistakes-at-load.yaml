# status: 2
# kind: 16 misplaced-node
# kind: 20 misplaced-node
# kind: 21 bad-value
# kind: 22 bad-value
# kind: 23 bad-value
# kind: 24 bad-value
# kind: 25 unknown-key
# kind: 27 misplaced-node
# kind: 28 misplaced-node
# kind: 29 type-mismatch
# error: 21 60deg
phame: 1
prefabs: {Crate: {type: mesh}}
stage:
  - {type: mesh}
  - type: scene3d
    id: view
    children:
      - {type: quad, id: flat}
      - {type: camera3d, fov: 60}
      - {type: mesh, geometry: cube, id: solid}
      - {type: mesh, geometry: {positions: [[0, 0, 0], [1, 0, 0], [0, 1, 0]], indices: [0, 1, 3]}}
      - {type: mesh, segments: 9999}
      - {type: node3d, origin: 0.5}
script:
  - spawn: Crate
  - solid.reparent(flat)
  - print: ${flat.overlaps(solid)}
