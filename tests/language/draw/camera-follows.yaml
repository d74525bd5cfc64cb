# After 30 ticks the hero is at 160 200, in the centre, and the mark at 140 180 is at 12 12.
# ticks: 30
# pixel: 28 28 ff0000
# pixel: 35 35 ff0000
# pixel: 27 28 000000
# pixel: 36 35 000000
# pixel: 12 12 00ff00
# pixel: 11 11 000000
phame: 1
window: {size: [64, 64]}
stage:
  - type: camera
    follow: hero
    children:
      - {type: quad, id: hero, position: [100, 200], size: 8, origin: 0.5, color: red, velocity_x: 120}
      - {type: quad, position: [140, 180], size: 4, color: lime}
