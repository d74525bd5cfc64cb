# Its type does not say that it is 3D.
# status: 1
# kind: 10 bad-operand
phame: 1
stage:
  - {type: scene3d, children: [{type: mesh, id: ball}]}
  - {type: camera, id: view}
script:
  - let any as node = ball
  - view.follow = any
