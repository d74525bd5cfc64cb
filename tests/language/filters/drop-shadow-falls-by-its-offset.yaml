# A shadow with no radius is the shape itself, moved and half dark.
# ticks: 1
# pixel: 20 20 ff0000
# pixel: 36 36 808080
# pixel: 20 36 ffffff
# pixel: 41 41 ffffff
# pixel: 39 27 808080
# pixel: 39 25 ffffff
phame: 1
window: {size: [64, 64], background: white}
stage:
  - type: quad
    position: 16
    size: 16
    color: red
    filters: [{type: drop_shadow, radius: 0, offset: [8, 10]}]
