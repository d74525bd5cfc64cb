# Red is sorted behind lime and crosses it, yet hides it on neither side.
# ticks: 0
# pixel: 28 32 408000
# pixel: 36 32 408000
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    children:
      - {type: Eye}
      - {type: Flat, color: lime, alpha: 0.5, z: 0.1}
      - {type: Flat, color: red, alpha: 0.5, rotation_y: 30deg}
