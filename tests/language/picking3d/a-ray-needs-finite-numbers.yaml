# status: 1
# kind: 7 not-finite
phame: 1
vars: {zero: 0}
stage: [{type: scene3d, id: view}]
script:
  - print: ${view.cast([0, 0, 0], [0, 1 / zero, 0]).node}
