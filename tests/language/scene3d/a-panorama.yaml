# The middle of a panorama lies along -z, and it is behind everything wherever the camera goes.
# ticks: 0
# pixel: 8 8 ff0000
# pixel: 56 8 00ff00
# pixel: 8 56 0000ff
# pixel: 56 56 000000
# pixel: 32 32 ffffff
phame: 1
include: _stage.yaml
stage:
  - type: render_texture
    id: quarters
    size: 16
    children:
      - {type: quad, size: 8, color: red}
      - {type: quad, size: 8, x: 8, color: lime}
      - {type: quad, size: 8, y: 8, color: blue}
  - type: scene3d
    skybox: quarters
    children:
      - {type: Eye, x: 500, far: 40}
      - {type: Flat, x: 500}
