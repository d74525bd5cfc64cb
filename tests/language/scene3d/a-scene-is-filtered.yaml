# Its filters see its picture.
# ticks: 0
# pixel: 32 32 00ffff
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    filters: [{type: color_matrix, invert: 1}]
    children:
      - {type: Eye}
      - {type: Flat, color: red}
