# status: 1
# kind: 9 bad-operand
phame: 1
vars: {last: 7}
stage:
  - type: scene3d
    children:
      - type: mesh
        geometry: {positions: [[0, 0, 0], [1, 0, 0], [0, 1, 0]], indices: [0, 1, last]}
