# Turned a quarter clockwise, its top is on the right. It fades, is clear where it is empty, and lies between 2D nodes.
# ticks: 0
# pixel: 52 32 80007f
# pixel: 12 32 0000ff
# pixel: 52 26 00ff00
phame: 1
include: _stage.yaml
stage:
  - {type: quad, size: 64, color: blue}
  - type: scene3d
    position: 32
    origin: 0.5
    rotation: 90deg
    alpha: 0.5
    children:
      - {type: Eye}
      - {type: Flat, y: 20, color: red}
  - {type: quad, position: [50, 24], size: 4, color: lime}
