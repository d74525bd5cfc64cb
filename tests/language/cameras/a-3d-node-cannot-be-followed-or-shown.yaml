# Wherever its type is known, that is found at load.
# status: 2
# kind: 13 type-mismatch
# kind: 14 type-mismatch
# kind: 16 type-mismatch
# kind: 17 type-mismatch
# error: 13 follow 3D
phame: 1
prefabs:
  Eye: {type: camera}
stage:
  - {type: scene3d, children: [{type: mesh, id: ball}]}
  - {type: camera, id: view, follow: ball}
  - {type: camera, bind: {shows: ball}}
script:
  - view.follow = ball
  - {spawn: Eye, with: {follow: ball}}
