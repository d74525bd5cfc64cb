# status: 2
# kind: 9 tree-cycle
# kind: 10 tree-cycle
phame: 1
stage:
  - id: a
    children: [{type: camera, shows: b}]
  - id: b
    children: [{type: camera, shows: a}]
  - {type: camera, shows: stage}
