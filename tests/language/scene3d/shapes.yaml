# A sphere is round, and with four segments a diamond. Without a camera, the eye is at z = 5.
# ticks: 0
# pixel: 16 16 ffffff
# pixel: 20 20 ffffff
# pixel: 23 23 000000
# pixel: 48 16 ffffff
# pixel: 52 20 000000
# pixel: 53 16 ffffff
phame: 1
include: _stage.yaml
stage:
  - type: scene3d
    size: 32
    children:
      - {type: mesh, geometry: sphere, size: 2.5, unlit: true}
  - type: scene3d
    size: 32
    x: 32
    children:
      - {type: mesh, geometry: sphere, size: 2.5, segments: 4, unlit: true}
