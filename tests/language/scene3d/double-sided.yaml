# The back of a card is drawn only when it is double-sided, and is then lit by its own side.
# ticks: 0
# pixel: 12 32 000000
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
      - {type: Card, x: -20, rotation_y: 180deg}
      - {type: Card, x: 20, rotation_y: 180deg, double_sided: true}
