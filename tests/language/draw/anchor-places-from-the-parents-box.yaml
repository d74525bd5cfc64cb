# Blue covers 16 to 48. Red hangs from its pivot, lime from its top left and yellow from its bottom right.
# On the stage the box is the window.
# ticks: 1
# pixel: 34 34 ff0000
# pixel: 30 30 0000ff
# pixel: 16 16 00ff00
# pixel: 15 15 000000
# pixel: 45 45 ffff00
# pixel: 47 47 0000ff
# pixel: 63 0 ffffff
# pixel: 59 0 000000
phame: 1
window: {size: [64, 64]}
stage:
  - type: quad
    position: [32, 32]
    size: 32
    origin: 0.5
    color: blue
    children:
      - {type: quad, size: 4, color: red}
      - {type: quad, size: 4, anchor: 0, color: lime}
      - {type: quad, size: 4, anchor: 1, origin: 1, position: -2, color: yellow}
  - {type: quad, size: 4, anchor: [1, 0], origin: [1, 0]}
