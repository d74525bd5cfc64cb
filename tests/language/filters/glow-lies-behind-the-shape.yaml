# The halo is the blurred shape times the strength, in its own colour.
# ticks: 1
# pixel: 32 32 ff0000
# pixel: 52 32 003200
# pixel: 63 0 000000
phame: 1
window: {size: [64, 64]}
stage:
  - {type: quad, position: 16, size: 32, color: red, filters: [{type: glow, radius: 4, strength: 1.5, color: lime}]}
