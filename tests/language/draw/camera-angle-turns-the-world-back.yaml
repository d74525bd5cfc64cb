# With the camera a quarter turn clockwise, what lies to its right shows above the centre.
# ticks: 1
# pixel: 32 12 ff0000
# pixel: 52 32 000000
# pixel: 32 52 000000
phame: 1
window: {size: [64, 64]}
stage:
  - type: camera
    angle: 90deg
    children:
      - {type: quad, id: hero, position: [52, 32], size: 8, origin: 0.5, color: red}
