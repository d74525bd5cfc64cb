# The clear half of a picture from a file neither hides nor shades what is behind it.
# ticks: 0
# pixel: 28 32 ff0000
# pixel: 36 32 ffffff
# pixel: 14 32 000000
# pixel: 20 32 ffffff
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    shadows: true
    ambient: black
    light_color: ${rgb(3, 3, 3)}
    light_direction: [-1, 0, -0.5]
    children:
      - {type: Eye}
      - {type: Flat, z: 8, texture: _left-half.png, color: red, size: 12}
      - {type: Card, size: 64}
