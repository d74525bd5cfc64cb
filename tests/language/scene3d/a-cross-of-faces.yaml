# A picture of 4 by 3 is a cube unfolded: left, front, right and back, with up and down beside the front. Each face is
# marked at its top left.
# ticks: 0
# pixel: 16 4 00ff00
# pixel: 4 16 00ff00
# pixel: 4 4 ffffff
# pixel: 36 4 ff0000
# pixel: 24 16 ff0000
# pixel: 24 4 ffffff
# pixel: 56 4 0000ff
# pixel: 44 16 0000ff
# pixel: 44 4 ffffff
# pixel: 16 24 ffff00
# pixel: 4 36 ffff00
# pixel: 4 24 ffffff
# pixel: 36 24 00ffff
# pixel: 24 36 00ffff
# pixel: 24 24 ffffff
# pixel: 56 24 ff00ff
# pixel: 44 36 ff00ff
# pixel: 44 24 ffffff
phame: 1
include: _stage.yaml
prefabs:
  Face: {type: quad, size: 16, children: [{type: quad, size: 8}]}
  View: {type: scene3d, size: 20, skybox: cross}
stage:
  - type: render_texture
    id: cross
    size: [64, 48]
    children:
      - {type: Face, position: [0, 16], color: lime}
      - {type: Face, position: [16, 16], color: red}
      - {type: Face, position: [32, 16], color: blue}
      - {type: Face, position: [48, 16], color: yellow}
      - {type: Face, position: [16, 0], color: cyan}
      - {type: Face, position: [16, 32], color: magenta}
  - {type: View, position: [0, 0], children: [{type: Eye, rotation_y: 90deg}]}
  - {type: View, position: [20, 0], children: [{type: Eye}]}
  - {type: View, position: [40, 0], children: [{type: Eye, rotation_y: -90deg}]}
  - {type: View, position: [0, 20], children: [{type: Eye, rotation_y: 180deg}]}
  - {type: View, position: [20, 20], children: [{type: Eye, rotation_x: 90deg}]}
  - {type: View, position: [40, 20], children: [{type: Eye, rotation_x: -90deg}]}
