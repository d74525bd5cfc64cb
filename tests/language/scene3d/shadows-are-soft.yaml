# The shadow ends on the middle of column 40, and its edge is 2.5 wide: half of column 40 is lit, and a little of the one before.
# ticks: 0
# pixel: 40 32 808080
# pixel: 37 32 000000
# pixel: 43 32 ffffff
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    shadows: true
    shadow_softness: 2.5
    ambient: black
    light_color: white
    light_direction: [0, 0, -1]
    children:
      - {type: Eye}
      - {type: Card, size: 62}
      - {type: Card, position: [-41.5, 0, 40], size: 100}
