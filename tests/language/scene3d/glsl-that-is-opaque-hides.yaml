# Where shade() gives an alpha of 1 depth decides, as for any mesh: each card hides half of the other.
# ticks: 0
# pixel: 28 32 ff0000
# pixel: 36 32 00ff00
phame: 1
include: _stage.yaml
prefabs:
  Painted:
    type: Flat
    glsl: vec4 shade() { return standardShade(vNormal); }
stage:
  - type: scene3d
    children:
      - {type: Eye}
      - {type: Painted, color: red, rotation_y: 30deg}
      - {type: Painted, color: lime, rotation_y: -30deg}
