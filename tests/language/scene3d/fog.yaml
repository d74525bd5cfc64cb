# Fog grows evenly with the distance from the eye, over unlit things too, and leaves the background clear.
# ticks: 0
# pixel: 32 32 800080
# pixel: 32 12 0000ff
# pixel: 32 52 ff0000
# pixel: 2 2 000000
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    fog_color: blue
    fog_near: 16
    fog_far: 48
    children:
      - {type: Eye}
      - {type: Flat, color: red}
      - {type: Flat, color: red, position: [0, 40, -32]}
      - {type: Flat, color: red, position: [0, -5, 24], size: 3}
