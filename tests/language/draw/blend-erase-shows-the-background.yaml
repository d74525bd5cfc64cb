# erase takes away what was drawn before, by its alpha and whatever its colour. Later nodes are whole.
# ticks: 1
# pixel: 8 8 0000ff
# pixel: 24 8 800080
# pixel: 40 8 ff0000
# pixel: 8 56 00ff00
# pixel: 48 48 0000ff
# pixel: 57 57 ff0000
phame: 1
window: {size: [64, 64], background: blue}
stage:
  - {type: quad, size: 64, color: red}
  - {type: quad, x: 0, size: [16, 64], color: yellow, blend: erase}
  - {type: quad, x: 16, size: [16, 64], blend: erase, alpha: 0.5}
  - {type: circle, position: [48, 48], radius: 10, blend: erase}
  - {type: quad, y: 48, size: 16, color: lime}
