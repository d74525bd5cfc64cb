# A mesh whose centre is out of sight is drawn if any of it is in sight. Nothing is drawn past far, or when hidden.
# ticks: 0
# pixel: 60 32 ff0000
# pixel: 32 60 00ff00
# pixel: 32 32 000000
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    children:
      - {type: Eye, far: 50}
      - {type: Flat, x: 124, size: [200, 0, 8], color: red}
      - {type: node3d, y: -124, scale: 25, rotation_z: 90deg, children: [{type: Flat, size: [8, 0, 0.3], color: lime}]}
      - {type: Flat, z: -20}
      - {type: node3d, visible: false, children: [{type: Flat}]}
