# Squashed to a tenth of its depth, a slope of 45 degrees all but faces the sun. A mirrored card keeps its front.
# ticks: 0
# pixel: 12 32 fefefe
# pixel: 52 32 ffffff
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    ambient: black
    light_color: white
    light_direction: [0, 0, -1]
    children:
      - {type: Eye}
      - {type: node3d, x: -20, scale_z: 0.1, children: [{type: Card, rotation_y: 45deg}]}
      - {type: Card, x: 20, scale_x: -1}
