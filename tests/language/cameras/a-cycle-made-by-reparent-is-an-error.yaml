# status: 1
# kind: 8 tree-cycle
phame: 1
stage:
  - {id: world}
  - {type: camera, id: eye, shows: world}
script:
  - eye.reparent(world)
