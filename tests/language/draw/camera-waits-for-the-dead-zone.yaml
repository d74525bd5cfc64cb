# The hero goes 30 right of the centre. The camera lets it have 10 of them, and moves the other 20.
# ticks: 30
# pixel: 38 32 ff0000
# pixel: 45 32 ff0000
# pixel: 37 32 000000
# pixel: 46 32 000000
# pixel: 12 0 00ff00
# pixel: 11 0 000000
phame: 1
window: {size: [64, 64]}
stage:
  - type: camera
    follow: hero
    dead_zone: [20, 20]
    children:
      - {type: quad, id: hero, position: [32, 32], size: 8, origin: 0.5, color: red, velocity_x: 60}
      - {type: quad, position: [32, 0], size: 4, color: lime}
