# The highlight lies where the normal is halfway between the light and the eye: cos(10.8deg) ** 32 is 0.57.
# ticks: 0
# pixel: 32 32 808080
# pixel: 44 32 494949
# pixel: 2 2 010101
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    ambient: black
    light_color: white
    light_direction: [0, 0, -1]
    children:
      - {type: Eye}
      - {type: Card, size: 64, color: black, specular: 0.5}
